"""Ideas that tell one lead from another."""

from dataclasses import replace

from tutor.coach.concepts import suits, tricks
from tutor.coach.concepts.point import (
    CardIdea,
    Point,
    Points,
    costs_now,
    hurts_in,
    queen_falls,
    wins_less,
)
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.situation import Situation, penalty_of
from tutor.game.cards import HEARTS, QUEEN, SPADES, Card, in_order, rank_of, suit_of

CHEAP_LEAD = 1.5
LATE_TRICK = 8
FEW_HIGHER = 3


def lose_the_lead(at: Situation, card: Card) -> Points:
    suit = suit_of(card)
    if card == QUEEN or not at.higher_out(card):
        return
    is_heart, lower, higher = suit == HEARTS, at.lower_out(card), at.higher_out(card)
    under, over = at.out[suit][:lower], at.out[suit][lower:]
    where = _holder(at, over) if lower else None
    found = fact("likely_loser", higher=higher, heart=is_heart, where=where).having(
        under=under if lower <= 2 and lower < higher else (), over=over * (higher <= FEW_HIGHER)
    )
    found = found.having(where=None) if found.slots["under"] else found
    concept = "lead-a-low-heart" if is_heart else "safe-lead"

    def loses(contrast: Contrast) -> float:
        return contrast.good.win_trick < 0.45 and (1 if wins_less(contrast) else 0.6)

    if not lower:
        found = fact("sure_loser", heart=is_heart)
    if at.height(card) <= 0.7:
        against = at.other_suits(card) | at.higher_cards(card)
        weight = 7 if at.is_low(card) else 5.5
        yield Point(found, concept, Stake.POINTS, weight, against, loses, aside=at.is_low(card))
    found = fact(
        "best_chance_to_lose", higher=higher, where=where, over=over * (higher <= FEW_HIGHER)
    )
    is_only = all(not at.higher_out(other) for other in at.other_suits(card))
    is_only &= bool(at.other_suits(card))
    found, weight = found.having(only=is_only, sure=not lower), 7.5 if is_only else 4.5
    yield Point(found, concept, Stake.POINTS, weight, at.legal, wins_less, describes=True)


def holder_must_follow(at: Situation, card: Card) -> Points:
    """Whoever has the queen cannot throw her on this suit."""
    suit, seat = suit_of(card), at.known.holder(QUEEN)
    if seat and suit != SPADES and (why := at.known.why_follows(seat, suit)):
        concept = "remember-your-pass" if why.kind == "has_passed_card" else "count-the-suit"
        found = fact("holder_must_follow", seat=seat, why=why)
        yield Point(found, concept, Stake.QUEEN, 9, at.other_suits(card), queen_falls)


def high_card_early(at: Situation, card: Card) -> Points:
    suit = suit_of(card)
    if card == QUEEN or not at.out[suit] or at.height(card) < 0.35 or at.is_low(card):
        return
    if suit == SPADES and at.queen_out:
        return
    lower = [other for other in at.legal if at.height(other) < at.height(card)]
    lower += at.other_suits(card)

    def is_cheap(contrast: Contrast) -> float:
        return (contrast.good.trick_points < CHEAP_LEAD) * hurts_in(suit)(contrast)

    if why := tricks.why_it_is_cheap(at, suit):
        found = fact("cheap_trick", why=why)
        # That the queen cannot fall says little for a lead, unless it is a spade.
        is_apt = why.kind != "queen_cannot_fall" or (suit == SPADES and not at.higher_out(card))
        point = Point(found, "high-card-early", Stake.LATER, 7 if is_apt else 4, lower, is_cheap)
        yield replace(point, aside=is_apt, plans=True)
    if not at.higher_out(card):
        is_urgent = at.danger(card) > 0.5 and (at.times_led(suit) > 1 or not why)
        weight = 6.5 if is_urgent else 3.5
        found = fact(
            "cashes_winner",
            keeps=any(map(at.is_low, at.view.hand)),
            left=len(at.out[suit]),
            heart=suit == HEARTS,
            all_may_follow=len(at.out[suit]) >= len(at.behind) and not at.void_behind(suit),
        )
        yield Point(found, "take-it-now", Stake.LATER, weight, lower, _then_exits, plans=True)
    elif at.height(card) > 0.5 and suit != HEARTS:
        found = fact("risky_card_first", why=suits.why_risky(at, card))
        yield Point(found, "take-it-now", Stake.LATER, 4.5, lower, hurts_in(suit), plans=True)


def middle_card_first(at: Situation, card: Card) -> Points:
    """It may well lose too, and the low card will still be there."""
    suit = suit_of(card)
    if card == QUEEN or not at.higher_out(card) or at.is_low(card) or at.height(card) < 0.25:
        return
    lower = [other for other in at.legal if at.height(other) < at.height(card)]
    lower = [low for low in lower if rank_of(low) < rank_of(card) and at.out[suit_of(low)]]
    over = at.out[suit][at.lower_out(card) :]
    found = fact(
        "middle_first",
        where=_holder(at, over),
        higher=at.higher_out(card),
        kept=in_order(at.lower_cards(card))[:1],
    )
    if not lower or (suit == SPADES and at.queen_out):
        return

    def often_loses(contrast: Contrast) -> bool:
        return contrast.good.win_trick < 0.5 and not wins_less(contrast)

    yield Point(found, "keep-an-exit", Stake.LATER, 5.5, lower, often_loses)


def exit_comes_last(at: Situation, card: Card) -> Points:
    """Of a likely winner and a sure loser, the winner goes first."""
    exits = [other for other in at.legal if at.is_exit(other) and other not in (card, QUEEN)]
    if not exits or card == QUEEN or at.is_low(card) or at.view.trick_number < LATE_TRICK:
        return

    def exits_next(contrast: Contrast) -> bool:
        return contrast.good.win_trick > 0.3 and contrast.worse == contrast.good.fates.next_leads(1)

    for low in exits:
        found = fact(
            "exit_comes_last", first=low, queen=at.queen_out, draws=bool(at.out[suit_of(card)])
        )
        yield Point(found, "keep-an-exit", Stake.LATER, 7.5, [low], exits_next)


def cash_a_dead_card(at: Situation, card: Card) -> Points:
    if not at.out[suit_of(card)] and not penalty_of(card) and at.may_grow(suit_of(card)):
        yield Point(fact("dead_card_first"), "take-it-now", Stake.POINTS, 3)


def dead_suit(at: Situation, card: Card) -> Points:
    if not at.out[suit_of(card)] and card != QUEEN:
        yield Point(fact("dead_lead", queen=at.queen_out), "dead-suit", Stake.POINTS, 10)


def likely_winner(at: Situation, card: Card) -> Points:
    suit = suit_of(card)
    if card == QUEEN or not at.lower_out(card) or not at.can_win(card):
        return
    against, sure = at.other_suits(card) | at.lower_cards(card), not at.higher_out(card)
    found = fact("likely_winner", sure=sure, beats=at.lower_out(card), left=len(at.out[suit]))
    if suit == HEARTS:
        weight = 5 + 3 * at.height(card)
        yield Point(
            found.having(heart=True),
            "safe-lead",
            Stake.POINTS,
            weight,
            against,
            costs_now,
            describes=True,
        )
    else:
        concept = "count-the-suit" if sure and card[0] != "A" else "safe-lead"
        yield Point(
            found,
            concept,
            Stake.POINTS,
            3 + 3 * at.height(card),
            against,
            wins_less,
            describes=True,
        )


def low_lead_wasted(at: Situation, card: Card) -> Points:
    higher = at.higher_cards(card) - {QUEEN}
    if card != QUEEN:
        yield Point(fact("low_is_better_kept"), "keep-an-exit", Stake.LATER, 5.5, higher)
    if card != QUEEN and at.cover(card) >= 2:
        found = fact("no_hurry", lower=tuple(low for low in at.below(card) if low != QUEEN)[:3])
        yield Point(found, "safe-lead", None, 2, at.other_suits(card))


def _holder(at: Situation, higher: tuple[Card, ...]) -> Fact | None:
    """Who has one of the cards that beat a lead. It tells little when many do."""
    return at.known.where_any(higher) if len(higher) <= FEW_HIGHER else None


def _then_exits(contrast: Contrast) -> float:
    return 1 if contrast.good.fates.next_leads(1) else 0.7


MERITS: tuple[CardIdea, ...] = (
    lose_the_lead,
    holder_must_follow,
    high_card_early,
    middle_card_first,
    exit_comes_last,
    cash_a_dead_card,
    suits.empty_a_suit,
    tricks.someone_must_beat,
)
FLAWS: tuple[CardIdea, ...] = (
    dead_suit,
    likely_winner,
    low_lead_wasted,
    suits.wastes_an_exit,
    tricks.points_may_fall,
)
