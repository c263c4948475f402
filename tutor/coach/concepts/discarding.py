"""Ideas that tell one discard from another."""

from tutor.coach.concepts import suits, tricks
from tutor.coach.concepts.point import CardIdea, Point, Points, hurts_in
from tutor.coach.contrast import Stake
from tutor.coach.facts import fact
from tutor.coach.situation import CATCHERS, Situation
from tutor.game.cards import HEARTS, QUEEN, SPADES, Card, suit_of

FEW_OUT = 3


def throw_the_danger(at: Situation, card: Card) -> Points:
    suit = suit_of(card)
    if card == QUEEN or (at.queen_out and card in CATCHERS) or not at.lower_out(card):
        return
    is_heart, against = suit == HEARTS, at.other_suits(card) | at.lower_cards(card)
    if at.height(card) >= 0.3 and not (at.is_low(card) and at.below(card)):
        found = fact(
            "throws_danger",
            why=suits.why_risky(at, card),
            top=not at.higher_out(card),
            heart=is_heart,
        )
        concept = "discard-high-hearts" if is_heart else "discard-danger"
        weight = 4 + 4 * at.danger(card) + is_heart - 2 * (suit == SPADES and at.queen_out)
        yield Point(found, concept, Stake.POINTS, weight, against, hurts_in(suit), aside=True)
    elif is_heart:
        found = fact("throws_a_point", gift=tricks.gift(at, card))
        yield Point(found, "discard-danger", Stake.POINTS, 4, at.other_suits(card))


def throw_a_spare_card(at: Situation, card: Card) -> Points:
    if card == QUEEN:
        return
    if not at.out[suit_of(card)]:
        yield Point(fact("throws_dead_card"), "discard-danger", Stake.POINTS, 3)
    elif len(others := [c for c in at.mine[suit_of(card)] if c != card]) >= 2:
        yield Point(fact("can_be_spared", count=len(others)), "discard-danger", None, 1)


def _twin_below(at: Situation, card: Card) -> Card | None:
    return next((low for low in at.below(card)[-1:] if low not in at.lower_cards(card)), None)


def can_wait(at: Situation, card: Card) -> Points:
    """A flaw: the card looks like the danger, but is not."""
    suit = suit_of(card)
    if card == QUEEN or (card in CATCHERS and at.queen_out):
        return
    others, left = at.other_suits(card), len(at.out[suit])
    lower = tuple(low for low in at.below(card) if at.height(low) <= 0.4 and low != QUEEN)
    riskier = [other for other in others if at.danger(other) > at.danger(card) or other == QUEEN]
    twin = _twin_below(at, card)
    if twin and left and twin != QUEEN:
        unmatched = [other for other in others if not _twin_below(at, other)]
        yield Point(fact("has_an_equal", twin=twin), "discard-danger", None, 5, unmatched)
    if not left:
        yield Point(fact("dead_can_wait"), "discard-danger", None, 7, others)
    elif lower and at.danger(card) < 0.75 and at.height(card) > 0.35:
        less_covered = [other for other in others if at.cover(other) < len(lower)]
        yield Point(fact("no_hurry", lower=lower[:3]), "discard-danger", None, 6, less_covered)
    elif left <= FEW_OUT and at.lower_out(card):
        livelier = [other for other in others if len(at.out[suit_of(other)]) > left]
        yield Point(fact("seldom_led", left=left), "discard-danger", None, 3, livelier)
    elif at.higher_out(card) >= 2:
        found = fact("smaller_danger", higher=at.higher_out(card))
        higher = [other for other in riskier if at.higher_out(other) < at.higher_out(card)]
        yield Point(found, "discard-danger", None, 2, higher)
    elif suit != HEARTS and not at.queen_out:
        hearts = [other for other in others if suit_of(other) == HEARTS]
        yield Point(fact("cheaper_than_hearts"), "discard-high-hearts", None, 2, hearts)
    yield Point(
        fact("low_is_better_kept"), "discard-danger", None, 4, at.higher_cards(card) - {QUEEN}
    )


MERITS: tuple[CardIdea, ...] = (throw_the_danger, suits.empty_a_suit, throw_a_spare_card)
FLAWS: tuple[CardIdea, ...] = (can_wait, suits.wastes_an_exit)
