"""The coach's judgement of every move in one position."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeAlias

from tutor.advisor.grades import Grade
from tutor.advisor.race import SOUND_ENOUGH
from tutor.advisor.search import Evaluation
from tutor.coach.catalogue import LEVEL
from tutor.coach.judging.costs import DECIMALS, Costs
from tutor.coach.judging.judge import Judge
from tutor.coach.said import MoonWarning, RoundPlan
from tutor.coach.situation import Situation
from tutor.coach.tips import tip_card, tip_move
from tutor.coach.verdict import Assessment, Chances, Verdict
from tutor.coach.wording.speaker import Speaker
from tutor.game.cards import Card, Move, in_order
from tutor.game.legality import checked_move
from tutor.game.view import View

TAUGHT_WITHIN = 0.05
"""The hint gives up this much to show the move that a lesson teaches."""
GOOD_HABIT = 0.25
"""At a weaker table, the hint gives up this much for each point that good players would punish."""
CHANCE_DECIMALS = 3


class Advice:
    """Words are worked out when first asked for. Threads that race get equal answers."""

    def __init__(self, evaluation: Evaluation, moon_limit: bool = False) -> None:
        self.evaluation = evaluation
        self.view = evaluation.view
        self.moon_limit = moon_limit
        self._at = Situation(self.view, evaluation.chance_holds)
        self._speaker = Speaker(self._at.role, self.view.rules)
        self._verdicts: dict[Move, Verdict] = {}
        self._assessment: Assessment | None = None

    @cached_property
    def move(self) -> Move:
        """The advisor's choice, or a level one that the lessons teach. Nothing outdoes it."""
        move, evaluation = self._chosen(), self.evaluation
        for _ in evaluation.moves:
            move = next((m for m in evaluation.moves if evaluation.outdoes(m, move)), move)
        return move

    def _chosen(self) -> Move:
        evaluation, first = self.evaluation, self.evaluation.moves[0]
        taught, good = tip_move(self.view), evaluation.good_table

        def cost(move: Move) -> float:
            habit = GOOD_HABIT * good.loss(move).points * (good is not evaluation)
            return evaluation.gap(move, first).points + habit - TAUGHT_WITHIN * (move == taught)

        fit = (
            move
            for move in evaluation.moves[1:]
            if good.loss(move).points <= SOUND_ENOUGH
            and not evaluation.goes_for_moon(move)
            and not evaluation.keeps_alive(first, move)
        )
        top = min((first, *fit), key=cost)
        if self.view.is_passing:
            return top
        twins = in_order(move[0] for move in evaluation.moves if evaluation.equivalent(move, top))
        return (tip_card(self._at, twins),)

    @property
    def best(self) -> Verdict:
        return self.verdict(self.move)

    @property
    def options(self) -> tuple[Verdict, ...]:
        return self.assessment.options

    @property
    def think(self) -> str:
        """The first step of a hint: what to think about."""
        best, moves = self.best, self.evaluation.moves
        is_idle = best.concept == LEVEL and all(self.grade(move).is_sound for move in moves)
        return self._speaker.question(best.concept, best.grade is Grade.FORCED, is_idle)

    @property
    def assessment(self) -> Assessment:
        # In Python 3.11, a cached_property would let only one table at a time work this out.
        if self._assessment is None:
            self._assessment = Assessment(tuple(map(self.verdict, self._ranked)), self.think)
        return self._assessment

    @property
    def plan(self) -> RoundPlan | None:
        """For the rest of the round. None until the pass is in."""
        if self.view.is_passing:
            return None
        return RoundPlan(*map(self._speaker.voices, self.judge.round_plan()))

    @property
    def moon_warning(self) -> MoonWarning | None:
        """Only where `moon_sign` sees one, which needs no search."""
        found, seat = self.judge.moon_watch(), self._at.sole_taker
        if not found or not seat:
            return None
        return MoonWarning(seat, self._speaker.voices([found]), bool(found.slots["asks"]))

    def grade(self, move: Move) -> Grade:
        """Of a legal move, without the work of explaining it."""
        return self._costs.grade(move)

    def verdict(self, cards: Sequence[Card]) -> Verdict:
        """Raises Refusal for a move that the rules do not allow."""
        move = checked_move(self.view, cards)
        if known := self._verdicts.get(move):
            return known
        judged, grade = self.judge.judgement(move), self.grade(move)
        said = self._speaker.reason(judged)
        verdict = Verdict(
            move,
            grade,
            *self._costs.graded(move),
            judged.concept,
            said.full.words,
            self._speaker.short(judged),
            judged.versus,
            round(float(self.evaluation.expected(move)), DECIMALS),
            self.evaluation.for_score,
            judged.follows_tip,
            self.evaluation.players.level,
            self._chances(move),
            said.full.cards,
            said.full.seats,
            said.plain,
            None if grade.is_sound else self._speaker.ask(judged, set(self.move) - set(move)),
            bool(judged.second_best),
        )
        self._verdicts[move] = verdict
        return verdict

    @cached_property
    def _costs(self) -> Costs:
        return Costs(self.evaluation, self.move)

    @cached_property
    def judge(self) -> Judge:
        """The findings behind every word here."""
        return Judge(self._at, self._costs, self.moon_limit)

    @cached_property
    def _ranked(self) -> tuple[Move, ...]:
        def rank(move: Move) -> tuple[bool, float, float]:
            costs = self._costs
            return move != self.move, costs.graded(move).points, costs.here(move).points

        return tuple(sorted(self.evaluation.moves, key=rank))

    def _chances(self, move: Move) -> Chances:
        evidence = self.evaluation.evidence(move)
        found = Chances(
            queen=round(evidence.queen, CHANCE_DECIMALS),
            moon_against=round(evidence.other_moon, CHANCE_DECIMALS),
        )
        if not self.view.is_passing:
            found["trick"] = round(evidence.win_trick, CHANCE_DECIMALS)
        if self.view.rules.jack_of_diamonds:
            found["jack"] = round(evidence.jack, CHANCE_DECIMALS)
        return found


Advise: TypeAlias = Callable[[View], Advice]
