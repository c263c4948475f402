"""Finding a fresh deal in which a lesson's moment comes, by rehearsing it against its own bots."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from tutor.advisor.bots import choose_move
from tutor.advisor.budget import QUICK
from tutor.advisor.opponents import SEEDS
from tutor.advisor.playout import favourite_move
from tutor.advisor.policy import policy_costs
from tutor.coach.advice import Advice, Advise
from tutor.coach.coach import Coach
from tutor.coach.concepts import concepts_that_fit
from tutor.coach.situation import Situation
from tutor.coach.tips import cards_to_pass
from tutor.course.lesson import Practice
from tutor.course.practice import chance_at, chance_by_rule, is_moment
from tutor.course.practice_rules.chance import Hope
from tutor.game.cards import DECK, HAND_SIZE, Move, in_order, rank_of
from tutor.game.deal import Deal, random_deal
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.seats import LEARNER, SEATS, Seat
from tutor.game.view import View

MOST_DEALS = 1000
MOST_ASKED = 20
"""No further batch is dealt once the coach has been shown this many likely moments."""
CANDIDATES, PATIENCE = 6, 60
"""A batch is this many deals with a likely moment, or those found among this many."""
MOST_COMPARED = 3
"""Of this many confirmed deals, the one that leaves the learner most to play is taken."""
LATEST_TRICK, MOST_POINTS_BEFORE = 10, 3
STRAY_LINES, MOST_STRAYS_ASKED = 24, 4
LIKELY_GAP, WORTH_A_LOOK = 0.15, 1.0
"""In points, by the net: a card that the coach will probably not hint at, and will mark down."""
SHOOTER_SPREAD = 3.0
"""In ranks. The smaller it is, the more of the top cards a shooter is dealt."""

Choose = Callable[[View], Move]


@dataclass(frozen=True)
class PracticeDeal:
    """`hand` is where the learner takes over. Only with `seed` do the bots play as rehearsed."""

    practice: Practice
    hand: Hand
    seed: int

    def turns(self, choose: Choose) -> Iterator[Hand]:
        """Each real choice at which the moment could come to a learner who plays by `choose`."""
        if self.practice.is_passing:
            yield self.hand
            return
        hand = self.hand
        while not hand.all_points_taken and not self._moon_is_off(hand):
            view = hand.view(LEARNER)
            move = legal_cards(view)
            if len(move) > 1:
                yield hand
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
        shooter, penalties = _shooter(self.practice), hand.view(LEARNER).penalties
        return bool(shooter) and sum(penalties.values()) > penalties[shooter]


def deal_practice(practice: Practice, rng: random.Random, advise: Advise) -> PracticeDeal:
    """A deal whose moment comes however the learner plays.

    Where their earlier cards could lead away from it, those tricks are played for them. The work
    is bounded: if the coach confirms no moment, any deal is played.
    """
    if not practice.concepts:
        return _fresh(practice, rng)
    second_best, asked = None, 0
    for batch in _promising(practice, rng):
        joined: list[PracticeDeal] = []
        for deal, moment in batch:
            advice, asked = advise(moment.view(LEARNER)), asked + 1
            if _matters(practice, advice):
                joined.append(_joined_early(deal, moment, rng, advise))
                if joined[-1] is deal or len(joined) == MOST_COMPARED:
                    break
            elif is_moment(practice, advice.view, advice.options):
                second_best = deal, moment
        if joined:
            return min(joined, key=lambda each: len(each.hand.plays))
        if asked >= MOST_ASKED:
            break
    return _joined_early(*second_best, rng, advise) if second_best else _fresh(practice, rng)


def _promising(practice: Practice, rng: random.Random) -> Iterator[list[tuple[PracticeDeal, Hand]]]:
    """Batches of deals with their likely moments, the earliest moment first."""
    batch: list[tuple[PracticeDeal, Hand]] = []
    quick = Coach(QUICK)
    for number in range(1, MOST_DEALS + 1):
        deal = _fresh(practice, rng)
        for hand in deal.turns(favourite_move):
            view = hand.view(LEARNER)
            # Nobody wants to take over a round that is nearly done, or already lost.
            is_lost = view.penalties[LEARNER] > MOST_POINTS_BEFORE and _shooter(practice) != LEARNER
            if is_lost or view.trick_number > LATEST_TRICK:
                break
            if _is_promising(practice, view, quick):
                batch.append((deal, hand))
                break
        is_enough = practice.is_passing or not practice.rule or len(batch) >= CANDIDATES
        if is_enough or number % PATIENCE == 0 or number == MOST_DEALS:
            yield sorted(batch, key=lambda found: len(found[1].plays))
            batch = []


def _joined_early(
    deal: PracticeDeal, moment: Hand, rng: random.Random, advise: Advise
) -> PracticeDeal:
    """From the first trick if that is safe, or else from as far before the moment as is."""
    practice, asked = deal.practice, {moment.view(LEARNER)}
    if practice.is_passing:
        return deal

    @cache
    def is_likely(view: View) -> bool:
        return _gap(practice, view) >= LIKELY_GAP

    def comes(start: PracticeDeal, choose: Choose) -> bool:
        """Two likely moments will do. One alone has to be confirmed by the coach."""
        likely: list[View] = []
        for view in (hand.view(LEARNER) for hand in start.turns(choose)):
            if view in asked and is_moment(practice, view, advise(view).options):
                return True
            likely += [view] * is_likely(view)
            if likely[1:]:
                return True
        if not likely or len(asked) > MOST_STRAYS_ASKED:
            return False
        asked.add(likely[0])
        return is_moment(practice, likely[0], advise(likely[0]).options)

    def is_safe(start: PracticeDeal) -> bool:
        return all(comes(start, choose) for choose in _strays(rng))

    if is_safe(deal):
        return deal
    joined = replace(deal, hand=moment)
    for before, _ in reversed(list(moment.decisions(LEARNER))):
        if before.is_passing or not is_safe(earlier := replace(deal, hand=before)):
            break
        joined = earlier
    return joined


def _strays(rng: random.Random) -> Iterator[Choose]:
    """Ways to play badly: always the highest card, always the lowest, and then at random."""
    yield lambda view: (max(legal_cards(view), key=rank_of),)
    yield lambda view: (min(legal_cards(view), key=rank_of),)
    for _ in range(STRAY_LINES):
        yield lambda view: (rng.choice(legal_cards(view)),)


def _shooter(practice: Practice) -> Seat:
    return LEARNER if practice.hope is Hope.OWN_MOON else practice.shooter


def _fresh(practice: Practice, rng: random.Random) -> PracticeDeal:
    cards = _for_shooter(seat, rng) if (seat := _shooter(practice)) else random_deal(rng)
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


def _matters(practice: Practice, advice: Advice) -> bool:
    """A moment at which the coach marks down going against the idea."""
    view, options = advice.view, advice.options
    chance = chance_at(practice, view, options)
    if not chance or not chance.uses(advice.move):
        return False
    against = [option for option in options if chance.is_against(option.cards)]
    # Of the passes, only the likeliest are among the options.
    return (all if view.is_passing else any)(not option.is_sound for option in against)


def _is_promising(practice: Practice, view: View, quick: Coach) -> bool:
    """With no rule, a cheap sieve comes first, and then a search much smaller than the coach's."""
    if not practice.rule:
        return _may_name_a_concept(practice, view) and _matters(practice, quick.advise(view))
    if view.is_passing:
        chance = chance_by_rule(practice, view)
        return chance is not None and chance.uses(favourite_move(view))
    return _gap(practice, view) >= LIKELY_GAP and _gap(practice, view, max) >= WORTH_A_LOOK / 2


def _gap(practice: Practice, view: View, pick: Callable[[list[float]], float] = min) -> float:
    """By how much the net prefers the rule's cards to the best of the others, or the worst."""
    if not (chance := chance_by_rule(practice, view)):
        return 0
    return pick([cost for card, cost in policy_costs(view).items() if not chance.uses((card,))])


def _may_name_a_concept(practice: Practice, view: View) -> bool:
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
