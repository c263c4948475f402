"""Finds clear-cut positions for a lesson in seeded self-play.

Cheap tests come first: the writer's own, then the policy's costs, and only then a wanted.
"""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice

from tutor.advisor.policy import policy_costs
from tutor.coach.advice import Advice
from tutor.coach.coach import Coach
from tutor.coach.concepts import concepts_that_fit
from tutor.game.cards import Card, Move, in_order
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.rules import DEFAULT_RULES, Rules
from tutor.game.scoring import NO_SCORE, Totals
from tutor.game.seated import turned
from tutor.game.seats import HOLD, LEARNER, SEATS, Seat
from tutor.game.view import View
from tutor.lab.bot_hands import played_by_bots

# Well clear of the grade boundaries at 0.5 and 1.5, so that a retrained advisor agrees.
SOUND_BELOW = 0.2
UNSOUND_FROM = 0.9
UNSOUND_ERRORS = 3.5
TEMPTING_FROM = 2.3


@dataclass(frozen=True)
class Wanted:
    """`where` takes South's view. `best` takes the view and the best move.

    `tempting` takes the same, and gives the wrong cards or passes, of which one must be a clear
    mistake. Left out, any move will do. With `concept`, the coach must name it.
    """

    concept: str = ""
    passing: bool = False
    where: Callable[[View], object] = lambda view: True
    best: Callable[[View, Move], object] = lambda view, move: True
    tempting: Callable[[View, Move], Iterable[Card | Move]] | None = None
    rules: Rules = DEFAULT_RULES
    scores: Totals = NO_SCORE
    shooter: Seat = ""
    seed: int = 0
    most_deals: int = 1500
    most_searches: int = 60


@dataclass(frozen=True)
class Found:
    hand: Hand
    advice: Advice
    tempting: Move


def decisions(wanted: Wanted) -> Iterator[tuple[Hand, Move]]:
    """South's decisions that pass `where` and `best`, with the bot's move. Nothing is searched."""
    rng = random.Random(wanted.seed)
    plans = {wanted.shooter: "shoot"} if wanted.shooter else {}
    any_seat_will_do = not plans and wanted.scores == NO_SCORE
    directions = [way for way in wanted.rules.directions if way != HOLD or not wanted.passing]
    for direction in islice(cycle(directions), wanted.most_deals):
        hand = played_by_bots(Hand(random_deal(rng), direction, wanted.rules, wanted.scores), plans)
        for steps in range(len(SEATS) if any_seat_will_do else 1):
            for before, move in turned(hand, steps).decisions(LEARNER):
                if before.is_passing == wanted.passing:
                    view = before.view(LEARNER)
                    if wanted.where(view) and wanted.best(view, move):
                        yield before, move
                elif wanted.passing:
                    break


def find_positions(wanted: Wanted, coach: Coach) -> Iterator[Found]:
    searches, last_deal = 0, None
    for hand, move in decisions(wanted):
        view = hand.view(LEARNER)
        if hand.deal == last_deal or not _is_promising(wanted, view, move):
            continue
        advice = coach.advise(view)
        if tempting := _clear_mistake(wanted, advice):
            last_deal = hand.deal
            yield Found(hand, advice, tempting)
        searches += 1
        if searches == wanted.most_searches:
            return


def _wrong_moves(wanted: Wanted, view: View, best: Move) -> list[Move]:
    if wanted.tempting:
        given = wanted.tempting(view, best)
        moves = [(move,) if isinstance(move, str) else in_order(move) for move in given]
    elif view.is_passing:
        kept = [card for card in view.hand if card not in best]
        moves = [in_order({*best, added} - {dropped}) for dropped in best for added in kept]
    else:
        moves = [(card,) for card in legal_cards(view)]
    legal, size = set(legal_cards(view)), len(best)
    return [move for move in moves if move != best and len(legal.intersection(move)) == size]


def _is_promising(wanted: Wanted, view: View, best: Move) -> bool:
    wrong = _wrong_moves(wanted, view, best)
    if wrong and not view.is_passing:
        costs = policy_costs(view)
        wrong = [move for move in wrong if costs[move[0]] >= TEMPTING_FROM * 0.7]
    if wanted.concept:
        return any(wanted.concept in concepts_that_fit(view, best, move) for move in wrong)
    return bool(wrong)


def is_clear_cut(advice: Advice) -> bool:
    """No card is near the line between sound and unsound."""
    evaluation = advice.evaluation
    gaps = [evaluation.gap(move, evaluation.moves[0]) for move in evaluation.moves]
    return all(
        gap.points < SOUND_BELOW or gap.points > max(UNSOUND_FROM, UNSOUND_ERRORS * gap.error)
        for gap in gaps
    )


def _clear_mistake(wanted: Wanted, advice: Advice) -> Move | None:
    view, best = advice.view, advice.move
    if not wanted.best(view, best) or not (view.is_passing or is_clear_cut(advice)):
        return None
    for move in _wrong_moves(wanted, view, best):
        if advice.evaluation.gap(move, best).points >= TEMPTING_FROM:
            named = ("", advice.best.concept, advice.verdict(move).concept)
            if wanted.concept in named:
                return move
    return None
