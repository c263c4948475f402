"""Practice hands: finding a deal in which a lesson's idea comes up, and judging the learner.

A *moment* is a decision about which the coach names one of the lesson's concepts.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.advisor.policy import policy_costs
from tutor.coach.advice import Advice
from tutor.coach.concepts import concepts_that_fit
from tutor.coach.verdict import MISTAKE_GRADES, SOUND_GRADES
from tutor.course.attempts import Advise
from tutor.course.lesson import Practice
from tutor.course.self_play import played_by_bots
from tutor.game.cards import Move, in_order, rank_of
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.seats import LEARNER, SEATS, Seat
from tutor.game.view import View
from tutor.game.words import card_names, counted

DEALS_SIEVED = 12
MOST_BATCHES = 12
MOST_CONFIRMED = 3
SHOOTER_DEALS = 40
WORTH_A_LOOK = 1.0
ENOUGH_AT_STAKE = 3.0
# A learner's own choices lead away from the bots' line, so an early moment is likelier to come.
FADING_A_TRICK = 0.75


class Decided(NamedTuple):
    """The learner's first try on a turn. Turn 0 is the pass."""

    turn: int
    move: Move
    grade: str
    concept: str
    best_concept: str
    helped: bool


@dataclass(frozen=True)
class Outcome:
    """`met` is None when the moment never came."""

    moments: tuple[Decided, ...]
    met: bool | None
    text: str


class Candidate(NamedTuple):
    promise: float
    start: Hand
    view: View


def is_moment(practice: Practice, advice: Advice) -> bool:
    """The advice is the lesson's idea, and some other move would be marked down."""
    matters = any(advice.grade(move) not in SOUND_GRADES for move in advice.evaluation.moves)
    return (matters or advice.view.is_passing) and advice.best.concept in practice.concepts


def deal_practice(practice: Practice, rng: random.Random, advise: Advise) -> Hand:
    """Sieves deals without search, and asks the coach about only the most promising.

    The work is bounded. If the coach confirms none, the last deal that it saw is played.
    """
    start = _fresh_hand(practice, rng)
    for _ in range(MOST_BATCHES if practice.concepts else 0):
        batch = [found for _ in range(DEALS_SIEVED) for found in _candidates(practice, rng)]
        batch.sort(key=lambda found: -found.promise)
        for _, start, view in batch[:MOST_CONFIRMED]:
            if is_moment(practice, advise(view)):
                return start
    if practice.is_passing:
        return start
    return start if start.passes[0] else played_by_bots(start, practice.plans).before_play(0)


def _fresh_hand(practice: Practice, rng: random.Random) -> Hand:
    deal = random_deal(rng)
    if practice.shooter:
        # Sent to the moon with an ordinary hand, a bot is seldom a threat.
        at, deals = SEATS.index(practice.shooter), [random_deal(rng) for _ in range(SHOOTER_DEALS)]
        deal = max(deals, key=lambda deal: sum(map(rank_of, deal[at])))
    return Hand(deal, rng.choice(practice.directions), practice.rules, practice.scores)


def _candidates(practice: Practice, rng: random.Random) -> Iterator[Candidate]:
    played = played_by_bots(_fresh_hand(practice, rng), practice.plans)
    start = played.before_pass() if practice.is_passing else played.before_play(0)
    for before, move in played.decisions(LEARNER):
        if before.is_passing != practice.is_passing:
            continue
        view = before.view(LEARNER)
        if practice.shooter and not view.is_passing and not _threatens(practice.shooter, view):
            continue
        if (stake := _at_stake(practice, view, move)) >= WORTH_A_LOOK:
            promise = min(stake, ENOUGH_AT_STAKE) * FADING_A_TRICK**view.trick_number
            yield Candidate(promise, start, view)


def _threatens(shooter: Seat, view: View) -> bool:
    return 0 < view.taken[shooter] == sum(view.taken.values())


def _at_stake(practice: Practice, view: View, move: Move) -> float:
    """By the policy alone: the cost of the worst move that one of the concepts may explain."""
    if view.is_passing:
        others = [
            (WORTH_A_LOOK, in_order({*move, added} - {dropped}))
            for dropped in move
            for added in view.hand
            if added not in move
        ]
    else:
        costs = policy_costs(view)
        others = sorted(((costs[card], (card,)) for card in costs), reverse=True)
    for cost, other in others:
        if cost >= WORTH_A_LOOK and concepts_that_fit(view, move, other) & set(practice.concepts):
            return cost
    return 0.0


def judge_practice(practice: Practice, decisions: Sequence[Decided]) -> Outcome:
    """By the decisions alone: what the cards then did makes no difference."""
    if not practice.concepts:
        return Outcome((), True, "You have played a whole round of Hearts. Well done!")
    moments = tuple(
        made
        for made in decisions
        if made.grade != "forced"
        and (made.turn == 0) == practice.is_passing
        and (made.best_concept in practice.concepts or made.concept in practice.concepts)
    )
    if not moments:
        return Outcome(
            (), None, "The moment for this idea never came. Deal another, and look out for it."
        )
    for made in moments:
        on_the_idea = made.concept in practice.concepts and made.grade not in SOUND_GRADES
        if on_the_idea or made.grade in MISTAKE_GRADES:
            when = f"on trick {made.turn}, where you chose" if made.turn else "when you passed"
            text = f"The idea came up {when} the {card_names(made.move)}. The review shows why."
            return Outcome(moments, False, f"Goal missed this time. {text}")
    chances = "your chance" if len(moments) == 1 else f"all {counted(len(moments), 'chance')}"
    text = f"Goal met: you took {chances.replace('all 2', 'both')} to use the idea."
    if any(made.helped for made in moments):
        text += " You had some help, so try once more without it."
    return Outcome(moments, True, text)
