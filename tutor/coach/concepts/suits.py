"""Ideas about the shape of a suit, which leading and discarding share."""

from dataclasses import replace

from tutor.coach.concepts.point import Point, Points
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.situation import Situation
from tutor.game.cards import HEARTS, QUEEN, SPADES, Card, suit_of

EARLY_TRICK, LAST_TRICK_FOR_A_VOID = 6, 10
MORE_DISCARDS = 0.08
MOSTLY_LOSES = 0.2


def why_risky(at: Situation, card: Card) -> Fact:
    """What makes a card likely to win a trick some time."""
    lower, left = tuple(low for low in at.below(card) if low != QUEEN), len(at.out[suit_of(card)])
    top = not at.higher_out(card)
    if not lower:
        return fact("stands_alone", high=card, top=top, beats=at.lower_out(card), left=left)
    if at.height(lower[0]) >= 0.5:
        return fact(
            "no_low_card",
            high=card,
            lowest=lower[0],
            beats=at.lower_out(lower[0]),
            left=left,
            all=not at.higher_out(lower[0]),
        )
    if (
        len(lower) <= 2
        and set(lower) <= at.lower_cards(card)
        and card == at.mine[suit_of(card)][-1]
    ):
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
    if at.role == "lead" and suit == HEARTS and at.height(card) > 0.6:
        return
    burdens = [other for other in at.view.hand if suit_of(other) != suit and at.is_burden(other)]
    is_early = at.view.trick_number <= EARLY_TRICK
    if at.view.trick_number > LAST_TRICK_FOR_A_VOID or not (is_early or burdens or at.queen_mine):
        return
    is_pressed = at.queen_mine or (at.queen_out and bool(at.catchers))
    if rest and not is_pressed and (not is_early or at.is_low(rest[0])):
        return

    def throws_more(contrast: Contrast) -> float:
        good, bad = (sum(e.fates.thrown_on(suit).values()) for e in (contrast.good, contrast.bad))
        if good <= bad + MORE_DISCARDS:
            return 0.7 * (is_early and not rest)
        return 1 - 0.3 * contrast.share_in(suit)

    weight = (5 if rest else 8 if is_early else 6.5) + 1.5 * at.queen_mine - 2 * (suit == HEARTS)
    # A card that beats the rest of its suit is thrown for that.
    weight -= 3 * (at.role == "discard" and at.height(card) > 0.8 and not at.queen_mine)
    found, longer = fact("empties_suit", rest=rest), at.other_suits(card)
    point = Point(found, "make-a-void", Stake.POINTS, weight, longer, throws_more, True, suit)
    yield replace(
        point, describes=(not rest or at.queen_mine) and at.view.trick_number <= EARLY_TRICK + 2
    )


def wastes_an_exit(at: Situation, card: Card) -> Points:
    suit = suit_of(card)
    if card == QUEEN or not at.out[suit] or not (at.is_low(card) or at.height(card) <= 0.3):
        return
    higher = [other for other in at.legal if at.height(other) > at.height(card)]
    higher += [other for other in at.legal if not at.out[suit_of(other)]]
    is_last = [other for other in at.view.hand if at.is_exit(other)] == [card]
    found = fact(
        "exit_is_better_kept", sure=at.is_exit(card), last=is_last, queen=at.queen_mine and is_last
    )
    yield Point(found, "keep-an-exit", Stake.LATER, 5 + 1.5 * is_last, higher, _loses_now)
    high = at.mine[suit][:2][-1]
    is_only_cover = at.below(high) == (card,)
    is_guard = suit == SPADES and (at.queen_mine or at.queen_out)
    if is_only_cover and at.height(high) >= 0.5 and not (is_guard or at.is_jack(high)):
        found, others = fact("bares_it", high=high), at.other_suits(card)
        yield Point(found, "keep-an-exit", Stake.LATER, 7.2, others)


def _loses_now(contrast: Contrast) -> bool:
    """A card that is worth saving for losing a trick must not often win this one."""
    return contrast.bad.win_trick < MOSTLY_LOSES
