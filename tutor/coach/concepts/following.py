"""Ideas that tell two cards of the suit led apart."""

from tutor.coach.concepts import tricks
from tutor.coach.concepts.point import (
    CardIdea,
    Point,
    Points,
    costs_now,
    hurts_in,
    wins_less,
    wins_more,
)
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.situation import CATCHERS, Situation, is_low_spade, penalty_of
from tutor.game.cards import CLUBS, DIAMONDS, QUEEN, SPADES, Card, in_order, suit_of
from tutor.game.scoring import QUEEN_POINTS

CHEAP_TRICK = 1.5


def duck(at: Situation, card: Card) -> Points:
    winners = [other for other in at.legal if at.goes_over(other)]
    if not at.stays_under(card) or card == QUEEN:
        return
    is_highest = bool(at.lower_cards(card)) and _is_highest_loser(at, card)
    found = fact("ducks", top=at.top, points=at.points + penalty_of(card), highest=is_highest)
    if at.points:
        yield Point(found, "duck", Stake.POINTS, 8, winners, costs_now, describes=True)
    elif at.may_grow(suit_of(card)):
        yield Point(found.having(risky=True), "players-behind", Stake.THIS_TRICK, 5, winners)
    if not at.points:
        yield Point(found, "stay-off-lead", Stake.LATER, 4, winners)


def highest_loser(at: Situation, card: Card) -> Points:
    lower = at.lower_cards(card)
    is_free = at.view.trick_number == 1 and not at.higher_cards(card)
    if at.stays_under(card) and card != QUEEN and lower and not is_free:
        is_highest = _is_highest_loser(at, card)
        found = fact(
            "loses_high",
            points=at.points + penalty_of(card) if at.points > 3 else 0,
            top=at.top,
            highest=is_highest,
            lower=in_order(lower)[0],
        )
        yield Point(found, "highest-loser", Stake.LATER, 7, lower)


def free_trick(at: Situation, card: Card) -> Points:
    """A high card goes cheaply: on the first trick, in last place, or while all can follow."""
    suit, lower = suit_of(card), at.lower_cards(card)
    if at.points or at.jack_on_table or card == QUEEN or not lower:
        return
    low = in_order(lower)[0]
    if at.view.trick_number == 1:
        found = fact("first_trick", open=at.view.rules.points_on_first_trick, lower=low)
        yield Point(found, "clean-trick", Stake.POINTS, 6 if at.higher_cards(card) else 9, lower)
    elif not at.goes_over(card):
        return
    elif not at.behind:
        yield Point(fact("last_and_clean"), "clean-trick", Stake.POINTS, 8, lower, plans=True)
    elif is_low_spade(card) and at.queen_out:
        found = fact("under_the_queen", lower=low)
        yield Point(found, "clean-trick", Stake.POINTS, 8.6, lower, plans=True)
    elif why := tricks.why_it_is_cheap(at, suit):
        found = fact("cheap_trick", why=why)
        yield Point(
            found,
            "clean-trick",
            Stake.LATER,
            8 if suit == SPADES else 7,
            lower,
            _is_cheap,
            plans=True,
        )
    elif card not in CATCHERS or not at.queen_out:
        found = fact("cheaper_now", left=len(at.out[suit]))
        yield Point(found, "high-card-early", Stake.LATER, 4.5, lower, plans=True)


def win_high(at: Situation, card: Card) -> Points:
    winners = [low for low in at.lower_cards(card) if at.goes_over(low) and low != QUEEN]
    if card == QUEEN or not winners:
        return
    low = in_order(winners)[0]
    no_duck = not any(map(at.stays_under, at.legal))
    found = fact("wins_anyway", top=at.top, lower=low, sure=at.must_win(low), no_duck=no_duck)
    weight = (8.5 if at.must_win(low) else 7.5) if no_duck else 6
    yield Point(
        found, "win-high", Stake.LATER, weight, winners, lambda c: c.bad.win_trick > 0.4, plans=True
    )


def hope_to_lose(at: Situation, card: Card) -> Points:
    if at.can_win(card) and not at.must_win(card) and card != QUEEN and at.higher_cards(card):
        no_duck = not any(map(at.stays_under, at.legal))
        found = fact(
            "may_be_beaten",
            first=at.is_free_trick,
            top=at.top,
            seats=at.behind,
            higher=at.higher_out(card),
            no_duck=no_duck,
        )
        yield Point(
            found,
            "players-behind",
            Stake.POINTS,
            6,
            at.higher_cards(card),
            wins_less,
            describes=True,
        )


def take_it_now(at: Situation, card: Card) -> Points:
    losers = [low for low in at.legal if at.stays_under(low)]
    if at.goes_over(card) and card != QUEEN and 0 < at.points < QUEEN_POINTS and losers:
        found = fact("pays_now", points=at.points + penalty_of(card), last=not at.behind)
        found = found.having(why=tricks.no_queen_falls(at, suit_of(card)) if at.behind else None)
        yield Point(found, "take-it-now", Stake.LATER, 7, losers, wins_more, plans=True)


def win_to_empty_a_suit(at: Situation, card: Card) -> Points:
    """The queen's holder takes the lead, to play off a short suit."""
    if not at.queen_mine or not at.goes_over(card) or card == QUEEN:
        return
    for suit in {CLUBS, DIAMONDS} - {suit_of(card)}:
        if 0 < len(short := at.mine[suit]) <= 2:

            def leads_it(contrast: Contrast, short: tuple[Card, ...] = short) -> bool:
                leads = contrast.good.fates.next_leads(1)
                return wins_more(contrast) and bool(leads) and leads[0] in short

            found = fact("wins_for_a_void", short=short, suit=suit)
            yield Point(found, "make-a-void", Stake.POINTS, 8.5, at.below(card), leads_it)


def takes_the_points(at: Situation, card: Card) -> Points:
    if not at.points or not at.can_win(card) or card == QUEEN:
        return
    lower, sure = at.lower_cards(card), at.must_win(card)
    concept = "duck" if any(map(at.stays_under, lower)) else "players-behind"
    found = fact(
        "may_take_points", both=concept != "duck", top=at.top, points=at.points + penalty_of(card)
    )
    found = fact("takes_points", wins=tricks.winning(at, card)) if sure else found
    may_lose = [low for low in lower if not at.must_win(low)]
    yield Point(found, concept, Stake.POINTS, 8, may_lose, costs_now, describes=True)


def wins_the_lead(at: Situation, card: Card) -> Points:
    """A flaw: the trick is cheap, but the lead that comes with it is not."""
    if not at.can_win(card) or card == QUEEN:
        return
    rest = [other for other in at.view.hand if other != card]
    empty = [suit for suit in (CLUBS, DIAMONDS) if not at.mine[suit] and at.out[suit]]
    is_guarding = at.queen_mine or (at.queen_out and bool(at.catchers))
    leads = [low for low in rest if at.higher_out(low) and at.height(low) <= 0.4]
    leads += [low for low in at.guards if at.queen_out and low not in (card, *leads)]
    leads = [low for low in leads if at.view.hearts_broken or not penalty_of(low)]
    leads = [low for low in leads if low != QUEEN and not (is_guarding and suit_of(low) == SPADES)]
    big = (QUEEN,) if at.queen_mine else at.catchers
    why: Fact | None
    if not any(map(at.higher_out, rest)):
        why, weight = fact("only_winners", played=card), 9.0
    elif at.queen_mine and empty:
        why, weight = fact("waits_for_suit", suit=empty[0]), 7.5
    elif not leads:
        why, weight = (
            fact("no_good_lead", played=card, big=big if is_guarding and at.guards else ()),
            7,
        )
    elif len(leads) == 1:
        why, weight = fact("one_good_lead", low=leads[0]), 5.5
    elif empty:
        why, weight = fact("waits_to_throw", suit=empty[0]), 5
    elif at.queen_out and at.view.trick_number > 1:
        why, weight = fact("queen_threatens", big=at.catchers), 4.5
    else:
        why, weight = None, 3
    found = fact("wins_the_lead", why=why, sure=at.must_win(card))
    yield Point(found, "stay-off-lead", Stake.LATER, weight, at.lower_cards(card), wins_less)


def wastes_a_low_card(at: Situation, card: Card) -> Points:
    higher = {high for high in at.higher_cards(card) if at.lower_out(high) > at.lower_out(card)}
    higher -= {QUEEN}
    if card == QUEEN or not at.out[suit_of(card)]:
        return
    losers = [high for high in higher if at.stays_under(high)]
    found, support = fact("low_is_better_kept"), hurts_in(suit_of(card))
    yield Point(found.having(both_lose=True), "highest-loser", Stake.LATER, 6, losers, support)
    yield Point(found, "keep-an-exit", Stake.LATER, 4, higher - set(losers), support)


def high_is_covered(at: Situation, card: Card) -> Points:
    if at.cover(card) < 2 or card == QUEEN or not at.goes_over(card):
        return
    for duck in filter(at.stays_under, at.legal):
        if lower := tuple(low for low in at.below(card) if low not in (duck, QUEEN)):
            yield Point(fact("no_hurry", lower=lower[:3]), "stay-off-lead", None, 5, [duck])


def _is_highest_loser(at: Situation, card: Card) -> bool:
    return card == [other for other in at.legal if at.stays_under(other)][-1]


def _is_cheap(contrast: Contrast) -> bool:
    return contrast.good.trick_points < CHEAP_TRICK


MERITS: tuple[CardIdea, ...] = (
    duck,
    highest_loser,
    free_trick,
    win_high,
    hope_to_lose,
    take_it_now,
    win_to_empty_a_suit,
    tricks.someone_must_beat,
)
FLAWS: tuple[CardIdea, ...] = (
    takes_the_points,
    tricks.points_may_fall,
    wins_the_lead,
    wastes_a_low_card,
    high_is_covered,
)
