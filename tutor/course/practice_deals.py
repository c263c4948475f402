"""Finding a fresh deal in which a lesson's moment comes, by rehearsing it against its own bots."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from tutor.advisor.bots import choose_move
from tutor.advisor.budget import QUICK
from tutor.advisor.opponents import SEEDS
from tutor.advisor.playout import favourite_move
from tutor.advisor.policy import policy_costs
from tutor.coach.advice import Advise
from tutor.coach.coach import Coach
from tutor.coach.concepts import concepts_that_fit
from tutor.coach.situation import Situation
from tutor.coach.tips import cards_to_pass, tip_move
from tutor.course.lesson import Practice
from tutor.course.practice import is_moment
from tutor.game.cards import DECK, HAND_SIZE, Move, in_order, rank_of
from tutor.game.deal import Deal, random_deal
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.seats import LEARNER, SEATS, Seat
from tutor.game.view import View

MOST_DEALS = 500
MOST_CONFIRMED = 12
WORTH_A_LOOK = 1.0
SHOOTER_SPREAD = 3.0
"""In ranks. The smaller it is, the more of the top cards a shooter is dealt."""


@dataclass(frozen=True)
class PracticeDeal:
    """`hand` stands at the learner's first turn. Only with `seed` do the bots play as rehearsed."""

    practice: Practice
    hand: Hand
    seed: int

    def turns(self, choose: Callable[[View], Move]) -> Iterator[View]:
        """Each real choice at which the moment could come to a learner who plays by `choose`."""
        if self.practice.is_passing:
            yield self.hand.view(LEARNER)
            return
        hand = self.hand
        while not hand.all_points_taken and not self._moon_is_off(hand):
            view = hand.view(LEARNER)
            move = legal_cards(view)
            if len(move) > 1:
                yield view
                move = choose(view)
            hand = self.answered(hand.after(LEARNER, move))

    def answered(self, hand: Hand) -> Hand:
        """Plays on to the learner's next card, making any pass for all four."""
        while not hand.is_over and (hand.is_passing or hand.turn != LEARNER):
            seat, practice = hand.turn, self.practice
            move = choose_move(
                hand.view(seat), practice.level, self.seed, plan=practice.plans.get(seat)
            )
            hand = hand.after(seat, move)
        return hand

    def _moon_is_off(self, hand: Hand) -> bool:
        shooter, penalties = self.practice.shooter, hand.view(LEARNER).penalties
        return bool(shooter) and sum(penalties.values()) > penalties[shooter]


def deal_practice(practice: Practice, rng: random.Random, advise: Advise) -> PracticeDeal:
    """A deal whose moment comes to a learner who follows the hints, and is likely to for others.

    The work is bounded. If the coach confirms no deal, the last promising one is played.
    """
    deal = _fresh(practice, rng)
    if not practice.concepts:
        return deal
    quick, confirmed = Coach(QUICK), 0
    for _ in range(MOST_DEALS):
        fresh = _fresh(practice, rng)
        # A moment that comes by two ways of playing seldom hangs on one earlier card.
        if all(_looks_likely(fresh, choose, quick) for choose in (favourite_move, tip_move)):
            deal, confirmed = fresh, confirmed + 1
            hinted = deal.turns(lambda view: advise(view).move)
            if any(is_moment(practice, advise(view)) for view in hinted):
                break
            if confirmed == MOST_CONFIRMED:
                break
    return deal


def _fresh(practice: Practice, rng: random.Random) -> PracticeDeal:
    cards = _for_shooter(practice.shooter, rng) if practice.shooter else random_deal(rng)
    hand = Hand(cards, rng.choice(practice.directions), practice.rules, practice.scores)
    deal = PracticeDeal(practice, hand, rng.randrange(SEEDS))
    return deal if practice.is_passing else replace(deal, hand=deal.answered(hand))


def _for_shooter(shooter: Seat, rng: random.Random) -> Deal:
    """Sent to the moon with an ordinary hand, a bot is seldom a threat."""
    cards = sorted(DECK, key=lambda card: rng.gauss(rank_of(card), SHOOTER_SPREAD))
    rest = rng.sample(cards[:-HAND_SIZE], len(DECK) - HAND_SIZE)
    hands = [rest[at::3] for at in range(3)]
    hands.insert(SEATS.index(shooter), cards[-HAND_SIZE:])
    return tuple(map(in_order, hands))


def _looks_likely(deal: PracticeDeal, choose: Callable[[View], Move], quick: Coach) -> bool:
    """The cheap test comes first, and then a search much smaller than the coach's."""
    practice = deal.practice
    return any(
        _may_be_moment(practice, view) and is_moment(practice, quick.advise(view))
        for view in deal.turns(choose)
    )


def _may_be_moment(practice: Practice, view: View) -> bool:
    """Without search: any shooter has shown itself, and a concept may explain a worse move."""
    if practice.shooter and not view.is_passing and not view.penalties[practice.shooter]:
        return False
    best = favourite_move(view)
    if view.is_passing:
        # The coach explains a pass by its most urgent card, so only that swap can be the idea.
        urgent = cards_to_pass(Situation(view))
        main = next(card for card in urgent if card in best)
        spare = next(card for card in urgent if card not in best)
        worse = [in_order({*best, spare} - {main})]
    else:
        worse = [(card,) for card, cost in policy_costs(view).items() if cost >= WORTH_A_LOOK]
    return any(concepts_that_fit(view, best, move) & set(practice.concepts) for move in worse)
