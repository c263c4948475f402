"""A plan for the rest of the round: what is safe, what is the danger, and what to do about it."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.coach.concepts.moon import is_in_sight, stopper_in, threat
from tutor.coach.concepts.suits import why_risky
from tutor.coach.contrast import Contrast
from tutor.coach.facts import Fact, fact
from tutor.coach.moon_sign import moon_sign
from tutor.coach.situation import Situation
from tutor.game.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN,
    SPADES,
    SUITS,
    Card,
    Move,
    Suit,
    suit_of,
)

SAFE_BELOW = 0.3
COSTLY_SUIT = 0.4
WELL_GUARDED = 3
MOON_THREAT = 0.15
OFTEN_THROWN = 0.1


class PlanFacts(NamedTuple):
    """Each is in the order of telling, the most important first."""

    safe: list[Fact]
    danger: list[Fact]
    action: list[Fact]


def round_plan(at: Situation, advised: Contrast, kept: Move) -> PlanFacts:
    """`advised` has the advice's playouts, and `kept` is what its reason says to keep."""
    if at.view.rules.scoring.is_settled(at.view.won):
        return PlanFacts([fact("all_points_taken")], [fact("no_danger")], [fact("plan_play_out")])
    if advised.shooting:
        return _for_the_moon(at)
    stopper = stopper_in(at, HEARTS) if at.rival_may_shoot and at.sole_taker else None
    dangers = _dangers(at, advised)
    risky = {suit_of(card) for card in dangers}
    dangers = [card for card in dangers if card not in (*kept, stopper)]
    safe = list(_safe(at, risky)) or [_safest(at)]
    danger = [_danger(at, card) for card in dangers[:2]]
    action = [*_for_the_jack(at, advised), *_actions(at, advised, dangers)]
    is_feared = moon_sign(at.view) or is_in_sight(at) or advised.good.other_moon >= MOON_THREAT
    if (
        at.rival_may_shoot
        and at.sole_taker
        and (is_feared or set(kept) & set(at.mine[HEARTS][-1:]))
    ):
        danger.insert(0, fact("danger_moon", threat=threat(at)))
        top = stopper or next(iter(at.mine[HEARTS][-1:]), None)
        top = top if top not in advised.better and top and at.lower_out(top) else None
        action.insert(0, fact("plan_stop_moon", seat=at.sole_taker, stopper=top))
        action = [step for step in action if not top or step.slots.get("high") != top]
    return PlanFacts(safe, danger or [fact("no_danger")], action or [fact("plan_keep_losing")])


def _dangers(at: Situation, advised: Contrast) -> list[Card]:
    """The top card of each suit in which the playouts take points, the costliest first."""
    costs = {}
    for suit, cards in at.mine.items():
        if _is_for_the_jack(at, suit):
            continue
        cost = advised.good.fates.points_in(suit)
        if suit == SPADES and at.queen_mine:
            is_guarded = len(cards) > WELL_GUARDED and at.out[SPADES]
            costs[QUEEN] = 0.0 if is_guarded else cost + COSTLY_SUIT
        elif suit == SPADES and at.queen_out:
            exposed = at.catchers[-1:] if len(at.guards) <= WELL_GUARDED else ()
            costs |= dict.fromkeys(exposed, cost + COSTLY_SUIT * (len(at.guards) < WELL_GUARDED))
        elif cards and at.lower_out(cards[-1]):
            costs[cards[-1]] = cost + COSTLY_SUIT * (at.danger(cards[-1]) > 0.6)
    return sorted((c for c in costs if costs[c] >= COSTLY_SUIT), key=lambda c: -costs[c])


def _is_for_the_jack(at: Situation, suit: Suit) -> bool:
    return suit == DIAMONDS and (at.jack_mine or at.jack_on_table or bool(at.jack_catchers))


def _safe(at: Situation, risky: set[Suit]) -> Iterator[Fact]:
    for suit in (SPADES, HEARTS, CLUBS, DIAMONDS):
        cards = at.mine[suit]
        lows = tuple(card for card in cards if at.height(card) <= 0.35 and card != QUEEN)[:3]
        if suit in risky or not at.out[suit] or _is_for_the_jack(at, suit):
            continue
        is_void = any((seat, suit) in at.view.shown_voids for seat in at.view.others)
        if not cards:
            yield fact("safe_empty_suit", suit=suit)
        elif suit == SPADES and at.queen_mine:
            yield fact("safe_queen", spades=len(cards) - 1)
        elif suit == SPADES and at.queen_out and not at.catchers:
            yield fact("safe_spades")
        elif lows and max(map(at.danger, cards)) < (SAFE_BELOW if is_void else 2 * SAFE_BELOW):
            yield fact("safe_suit", suit=suit, lows=lows)


def _safest(at: Situation) -> Fact:
    lows = tuple(filter(at.is_low, at.view.hand))[:3]
    return fact("safe_cards", lows=lows) if lows else fact("nothing_safe")


def _danger(at: Situation, card: Card) -> Fact:
    if card == QUEEN:
        return fact("danger_queen", spades=len(at.mine[SPADES]) - 1, led=bool(at.out[SPADES]))
    if card in at.catchers and at.queen_out:
        return fact("danger_catcher", big=at.catchers, guards=len(at.guards))
    return fact("danger_card", high=card, why=why_risky(at, card), heart=suit_of(card) == HEARTS)


def _actions(at: Situation, advised: Contrast, dangers: list[Card]) -> Iterator[Fact]:
    if at.queen_out and at.guards and (not at.catchers or len(at.guards) > WELL_GUARDED):
        yield fact("plan_smoke")
    emptied: Suit | None = None
    # The hint has dealt with this trick's chance to discard.
    now = at.view.trick.suit if at.view.trick and at.role == "discard" else None
    short = [s for s in (CLUBS, DIAMONDS) if len(at.mine[s]) <= 3 and not _is_for_the_jack(at, s)]
    usable = [suit for suit in SUITS if suit != now and (suit in short or not at.mine[suit])]
    for card in dangers[:2]:
        thrown = {suit: advised.good.fates.thrown_on(suit).get(card, 0.0) for suit in usable}
        suit = emptied or max(thrown, key=thrown.__getitem__, default=None)
        if suit_of(card) == emptied:
            continue
        if (card,) == advised.better:
            yield fact("plan_now", high=card)
        elif suit and thrown[suit] >= OFTEN_THROWN:
            first = () if emptied else at.mine[suit]
            yield fact("plan_throw", high=card, suit=suit, first=first, too=bool(emptied))
            emptied = suit
        elif card == QUEEN:
            yield fact(
                "plan_queen",
                spades=len(at.mine[SPADES]) - 1,
                higher=len(at.catchers) < 2 and at.higher_out(QUEEN) > 0,
            )
        elif card in at.catchers and at.queen_out:
            yield fact("plan_catcher", high=card)
        else:
            is_heart = suit_of(card) == HEARTS
            yield fact(
                "plan_shed", high=card, heart=is_heart, under=is_heart and at.higher_out(card)
            )


def _for_the_jack(at: Situation, advised: Contrast) -> Iterator[Fact]:
    (card,) = advised.better
    if at.can_win(card) and (at.jack_on_table or at.is_jack(card)):
        yield fact("plan_take_jack", card=card)
    elif not at.is_jack(card) and (at.jack_mine or set(at.jack_catchers) - {card}):
        yield fact(
            "plan_jack",
            threats=at.jack_threats,
            catchers=tuple(c for c in at.jack_catchers if c != card),
        )


def _for_the_moon(at: Situation) -> PlanFacts:
    tops = tuple(card for card in at.view.hand if not at.higher_out(card))
    weak = [card for card in at.view.hand if at.higher_out(card) > len(at.higher_cards(card))]
    weakest = max(weak, key=lambda c: (suit_of(c) == HEARTS, at.higher_out(c)), default=None)
    return PlanFacts(
        [fact("safe_winners", tops=tops[-4:])],
        [fact("danger_loser", weak=weakest)],
        [fact("plan_moon", weak=weakest if weakest and suit_of(weakest) != HEARTS else None)],
    )
