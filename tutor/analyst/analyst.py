"""Every question that the site puts to the advisor."""

import random
from collections.abc import Callable, Container, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial

from tutor.advisor.bots import choose_move
from tutor.advisor.budget import STANDARD, Budget
from tutor.advisor.open_deal import bots_play
from tutor.advisor.opponents import Opponents, bot_to_move
from tutor.advisor.players import players_at
from tutor.advisor.reading import Reading
from tutor.advisor.sampling import sample_hand
from tutor.analyst.turns import Turns
from tutor.coach.advice import Advice
from tutor.coach.coach import Coach
from tutor.coach.moon_sign import moon_sign
from tutor.coach.read import Read, read_of
from tutor.coach.review.comparison import Comparison, comparison_of
from tutor.coach.review.hand_review import GradedMove, HandReview, review_hand
from tutor.coach.review.hindsight import Hindsight, hindsight_of
from tutor.coach.said import MoonWarning, RoundPlan
from tutor.coach.verdict import Assessment, Verdict
from tutor.course.counting import CountingDrill, counting_drill
from tutor.course.lesson import Practice
from tutor.course.practice import is_moment
from tutor.course.practice_deals import PracticeDeal, deal_practice
from tutor.game.assuming import Assumed
from tutor.game.cards import Move
from tutor.game.hand import Hand
from tutor.game.levels import LEVELS, USUAL_TERMS, Terms
from tutor.game.match import Match, Phase
from tutor.game.seated import SeatedHand
from tutor.game.seats import LEARNER, Seat
from tutor.game.view import View
from tutor.shared_work import SharedWork

POSITIONS_KEPT = 256
BOT_ROUNDS_KEPT = 32
DEAL_SEARCHES = 2


class Analyst:
    """Each answer is a finished value that took at most one turn. Any may raise Overloaded."""

    def __init__(self, budget: Budget = STANDARD, turns: Turns | None = None) -> None:
        self._coach = Coach(budget)
        self._turns = turns or Turns()
        self._searches: SharedWork[Advice] = SharedWork(keep=POSITIONS_KEPT)
        self._replies: SharedWork[Match] = SharedWork(keep=POSITIONS_KEPT)
        self._deals: SharedWork[PracticeDeal] = SharedWork()
        self._bot_rounds: SharedWork[dict[str, Match]] = SharedWork(keep=BOT_ROUNDS_KEPT)

    def admitted(self) -> AbstractContextManager[None]:
        """Holds a place, so that a request is refused before it has done any work or not at all."""
        return self._turns.place()

    def assess(self, view: View, terms: Terms = USUAL_TERMS) -> Assessment:
        return self._advice(view, terms).assessment

    def verdict(self, view: View, move: Move | None = None, terms: Terms = USUAL_TERMS) -> Verdict:
        """On the move, or else on the advice. Raises Refusal."""
        known = self._searches.kept((view, terms))
        for option in known.assessment.options if known else ():
            if move in (None, option.cards):
                return option
        with self._turn_at(view, terms) as advice:
            return advice.best if move is None else advice.verdict(move)

    def plan(self, view: View, terms: Terms) -> RoundPlan | None:
        return self._advice(view, terms).plan

    def moon_warning(self, view: View, terms: Terms) -> MoonWarning | None:
        """Most positions show no sign of a moon, and take no turn."""
        return self._advice(view, terms).moon_warning if moon_sign(view) else None

    def prepare(self, view: View, terms: Terms) -> None:
        """Has the advice ready by the time the learner has thought, if a worker is idle."""

        def search() -> None:
            if not self._searches.is_begun((view, terms)):
                self._searched(view, terms)

        if not self._searches.is_begun((view, terms)):
            self._turns.ahead(search)

    def play(
        self,
        match: Match,
        move: Move,
        opponents: Opponents,
        terms: Terms,
        stops: Callable[[Verdict], bool],
    ) -> tuple[GradedMove, Match | None]:
        """Grades the learner's move. Unless that `stops` it, it is played and the bots reply.

        Pupils who play a duplicate deal alike share the reply, which takes experts three searches.
        """
        with self._turn_at(match.hand.view(LEARNER), terms) as advice:
            graded = GradedMove.of(match.hand, advice, move)
            if stops(graded.verdict):
                return graded, None
            after = match.after(LEARNER, move)
            same_table = after, opponents.level, opponents.seed, *opponents.plans.items()
            reply = partial(opponents.reply, after, self._coach.budget)
            return graded, self._replies.result(same_table, reply)

    def play_out(
        self, match: Match, opponents: Opponents, terms: Terms
    ) -> tuple[list[GradedMove], Match]:
        """The rest of the hand, with the advice played for the learner."""
        moves = []
        with self._turns.turn():
            while match.phase is Phase.PLAY:
                advice = self._searched(match.hand.view(LEARNER), terms)
                moves.append(replace(GradedMove.of(match.hand, advice, advice.move), by_coach=True))
                match = opponents.reply(match.after(LEARNER, advice.move), self._coach.budget)
        return moves, match

    def bots_reply(self, match: Match, opponents: Opponents) -> Match:
        if not bot_to_move(match):
            return match
        with self._turns.turn():
            return opponents.reply(match, self._coach.budget)

    def bots_in_seat(self, hand: Hand, opponents: Opponents) -> dict[str, Match]:
        """The hand as each level plays it from the learner's seat, against these opponents."""
        budget = self._coach.budget

        def played_by(level: str) -> Match:
            match = opponents.reply(Match(hand), budget)
            while not match.hand.is_over:
                move = choose_move(match.hand.view(LEARNER), level, opponents.seed, budget)
                match = opponents.reply(match.after(LEARNER, move), budget)
            return match

        def play() -> dict[str, Match]:
            with self._turns.turn():
                return {level: played_by(level) for level in LEVELS}

        with self._turns.place():
            return self._bot_rounds.result((hand, opponents.level, opponents.seed), play)

    def review(self, seated: SeatedHand) -> HandReview:
        with self._turns.turn():
            return review_hand(seated, self._searched)

    def comparison(self, view: View, move: Move, other: Move, terms: Terms) -> Comparison:
        with self._turn_at(view, terms) as advice:
            return comparison_of(advice, move, other)

    def hindsight(self, review: HandReview) -> Hindsight | None:
        with self._turns.turn():
            return hindsight_of(review)

    def read(self, view: View, opponents: str) -> Read:
        with self._turns.turn():
            return read_of(Reading(view, 0, self._coach.budget, players_at(opponents)))

    def suppose(self, view: View, terms: Terms, assumed: Assumed) -> tuple[Assessment, Verdict]:
        """The advice with those cards placed, and how the usual advice then fares."""
        with self._turn_at(view, terms) as usual:
            advice = self._coach.advise_on(view, terms, assumed)
            return advice.assessment, advice.verdict(usual.move)

    def imagine(self, view: View, terms: Terms) -> SeatedHand:
        """One likely deal, for a position that has no real one."""
        with self._turns.turn():
            hand = sample_hand(view, players=players_at(terms.opponents))
        return SeatedHand(hand, view.seat, terms)

    def play_on(self, seated: SeatedHand, until: Container[Seat]) -> SeatedHand:
        """Bots of the table's level play, until it is the turn of one of those seats."""
        with self._turns.turn():
            return replace(seated, hand=bots_play(seated.hand, seated.terms.opponents, until))

    def follow_advice(self, seated: SeatedHand) -> HandReview:
        """The rest of a hand that no game holds, with the advice played for the seat."""
        hand, seat, level, moves = seated.hand, seated.seat, seated.terms.opponents, []
        with self._turns.turn():
            while not hand.is_over:
                if hand.view(seat).is_my_turn:
                    advice = self._searched(hand.view(seat), seated.terms)
                    moves.append(replace(GradedMove.of(hand, advice, advice.move), by_coach=True))
                    hand = hand.after(seat, advice.move)
                hand = bots_play(hand, level, {seat})
        return HandReview(replace(seated, hand=hand), tuple(moves))

    def practice_deal(
        self, slug: str, practice: Practice, terms: Terms, rng: random.Random
    ) -> PracticeDeal:
        """A deal can take seconds to find, so a class that starts together gets the same one."""

        def find() -> PracticeDeal:
            with self._turns.turn():
                return deal_practice(practice, rng, partial(self._searched, terms=terms))

        with self._turns.place():
            return self._deals.result((slug, terms), find)

    def confirmed_deal(
        self, practice: Practice, terms: Terms, rng: random.Random
    ) -> PracticeDeal | None:
        """A deal in which the lesson's moment comes to someone who follows the advice."""
        advise = partial(self._searched, terms=terms)
        with self._turns.turn():
            for _ in range(DEAL_SEARCHES):
                deal = deal_practice(practice, rng, advise)
                views = (hand.view(LEARNER) for hand in deal.turns(lambda at: advise(at).move))
                if any(is_moment(practice, view, advise(view).options) for view in views):
                    return deal
        return None

    def counting_drill(self, seed: int, level: int) -> CountingDrill:
        with self._turns.turn():
            return counting_drill(seed, level)

    def _advice(self, view: View, terms: Terms) -> Advice:
        """With its assessment worked out. Asking it about any other move needs a turn."""
        if known := self._searches.kept((view, terms)):
            return known
        with self._turn_at(view, terms) as advice:
            return advice

    @contextmanager
    def _turn_at(self, view: View, terms: Terms) -> Iterator[Advice]:
        """A search already begun is waited for first, so that no worker idles on it."""
        with self._turns.place():
            self._searches.wait_for((view, terms))
            with self._turns.turn():
                yield self._searched(view, terms)

    def _searched(self, view: View, terms: Terms) -> Advice:
        """Only for a thread that has a worker."""

        def search() -> Advice:
            advice = self._coach.advise_on(view, terms)
            _ = advice.assessment
            return advice

        return self._searches.result((view, terms), search)
