"""The coach's judgement of every move in one position."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TypeAlias

from tutor.advisor.grades import BLUNDER_FROM, GOOD_BELOW, Grade, grade_of
from tutor.advisor.race import SOUND_ENOUGH, Gap
from tutor.advisor.search import Evaluation
from tutor.coach import plain_reasons
from tutor.coach.catalogue import CONCEPTS
from tutor.coach.caveats import with_caveats
from tutor.coach.claims import chances
from tutor.coach.claims.text import NOTHING, say
from tutor.coach.contrast import Contrast
from tutor.coach.costs import DECIMALS, LEVEL_WITHIN, Costs, is_unsettled
from tutor.coach.endings import game_at_stake, saving_and_losing
from tutor.coach.finding import Finding
from tutor.coach.merits import what_is_good
from tutor.coach.moon_sign import moon_sign
from tutor.coach.reasons import Reason, best_finding, criticism, force_of, praise, why_worse
from tutor.coach.said import MoonWarning, RoundPlan, Said, Voices
from tutor.coach.situation import BIG_SPADES, Situation
from tutor.coach.tips import cards_to_pass, tip_card, tip_move
from tutor.coach.verdict import Assessment, Chances, Verdict
from tutor.game.cards import Card, Move, in_order
from tutor.game.legality import checked_move
from tutor.game.view import View

TAUGHT_WITHIN = 0.05
"""The hint gives up this much to show the move that a lesson teaches."""
TELLING_GAP = 0.3
"""A smaller gap that no concept explains is called level."""
MOST_RIVALS = 3
TEMPTING_BONUS = 1.4
CHANCE_DECIMALS = 3


def _is_slight(gap: Gap) -> bool:
    """A large error is no proof that two moves are level."""
    return abs(gap.points) <= max(TELLING_GAP, min(gap.error, GOOD_BELOW)) and not is_unsettled(gap)


def _force(story: tuple[Contrast, Finding], most_tempting: tuple[Contrast, Finding]) -> float:
    """A sharp finding about a gap that matters makes the best praise."""
    contrast, finding = story
    force = force_of(finding, contrast) * min(contrast.gap, 1.0)
    if story is most_tempting:
        return TEMPTING_BONUS * force
    # Beating a blunder that tempts nobody is not what is good about a move.
    return 0.0 if contrast.gap >= BLUNDER_FROM else force


class Advice:
    """Words are worked out when first asked for. Threads that race get equal answers."""

    def __init__(self, evaluation: Evaluation, moon_limit: bool = False) -> None:
        self.evaluation = evaluation
        self.view = evaluation.view
        self.moon_limit = moon_limit
        self._at = Situation(self.view)
        self._stories: dict[tuple[Move, Move], tuple[Contrast, Finding | None]] = {}
        self._verdicts: dict[Move, Verdict] = {}
        self._assessment: Assessment | None = None

    @cached_property
    def move(self) -> Move:
        """The advisor's choice, or a level one that the lessons teach."""
        evaluation, top = self.evaluation, self.evaluation.moves[0]
        taught = tip_move(self.view)
        if (
            taught in evaluation.moves
            and evaluation.gap(taught, top).points <= TAUGHT_WITHIN
            and evaluation.good_table.loss(taught).points <= SOUND_ENOUGH
            and not evaluation.goes_for_moon(taught)
            and not evaluation.keeps_alive(top, taught)
        ):
            return taught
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
        concept = CONCEPTS.get(self.best.concept)
        return concept.question if concept else plain_reasons.question(self._at, self.best)

    @property
    def assessment(self) -> Assessment:
        # In Python 3.11, a cached_property would let only one table at a time work this out.
        if self._assessment is None:
            self._assessment = Assessment(tuple(map(self.verdict, self._ranked)), self.think)
        return self._assessment

    @property
    def plan(self) -> RoundPlan | None:
        """For the rest of the round. None until the pass is in."""
        parts = ("Your clubs are safe.", "Your A♠ could win the Q♠.", "Throw it when you can.")
        voices = (Voices(Said(part), Said(f"{part} {part}")) for part in parts)
        return None if self.view.is_passing else RoundPlan(*voices)

    @property
    def moon_warning(self) -> MoonWarning | None:
        """Only where `moon_sign` sees one, which needs no search."""
        sign = moon_sign(self.view)
        said = Said(sign.message if sign else "")
        return MoonWarning(sign.seat, Voices(said, said), True) if sign else None

    def grade(self, move: Move) -> Grade:
        """Of a legal move, without the work of explaining it."""
        return (
            Grade.FORCED if len(self.evaluation.moves) == 1 else grade_of(*self._costs.graded(move))
        )

    def verdict(self, cards: Sequence[Card]) -> Verdict:
        """Raises Refusal for a move that the rules do not allow."""
        move = checked_move(self.view, cards)
        if known := self._verdicts.get(move):
            return known
        reason = self.reason(move)
        verdict = Verdict(
            move,
            self.grade(move),
            *self._costs.graded(move),
            reason.concept,
            reason.text.words,
            reason.short,
            reason.versus,
            round(float(self.evaluation.evidence(move).score), DECIMALS),
            self.evaluation.for_score,
            reason.follows_tip,
            self.evaluation.players.level,
            self._chances(move),
            move,
            (),
            Said(" ".join(reason.text.words.split()[:22]), move),
            None if self.grade(move).is_sound else Said("What could go wrong with that?", move),
        )
        self._verdicts[move] = verdict
        return verdict

    def reason(self, move: Move) -> Reason:
        """The words of a legal move's verdict, with the claims that they make."""
        grade = self.grade(move)
        if grade is Grade.FORCED:
            return plain_reasons.forced(move)
        return with_caveats(self._main_reason(move, grade), self._costs, move)

    def _main_reason(self, move: Move, grade: Grade) -> Reason:
        at = self._at
        pair = saving_and_losing(at, self.evaluation, move, self.move)
        if not grade.is_sound:
            if pair and pair[1] == move:
                return game_at_stake(at, *self._story(*pair), move, self.move)
            return criticism(at, *self._story(self.move, move))
        if pair and (self.move in pair or not self._costs.loses_only_here(move)):
            return game_at_stake(at, *self._story(*pair), move)
        if self.evaluation.goes_for_moon(move):
            return plain_reasons.moon_try(at, self._story(move, self.move)[0])
        if self._costs.loses_only_here(move):
            return why_worse(at, *self._story(self.move, move))
        return self._praise(move)

    @cached_property
    def _costs(self) -> Costs:
        return Costs(self.evaluation, self.move)

    @cached_property
    def _ranked(self) -> tuple[Move, ...]:
        return tuple(
            sorted(
                self.evaluation.moves,
                key=lambda m: (m != self.move, self._costs.graded(m).points, self._cost(m)),
            )
        )

    @cached_property
    def _ranked_here(self) -> list[Move]:
        return sorted(self._ranked, key=self._cost)

    def _cost(self, move: Move) -> float:
        return self._costs.here(move).points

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

    def _story(self, better: Move, worse: Move) -> tuple[Contrast, Finding | None]:
        if (better, worse) not in self._stories:
            contrast = Contrast.of(self.evaluation, better, worse, self.moon_limit)
            self._stories[better, worse] = contrast, best_finding(self._at, contrast)
        return self._stories[better, worse]

    def _praise(self, move: Move) -> Reason:
        """What is good about a sound move, against the worse one that shows it best."""
        loss, after = self._cost(move), NOTHING
        costs = self._costs
        # A caveat says itself how the move stands to the advice.
        has_caveat = not self.evaluation.equivalent(move, self.move) and (
            costs.is_too_close_to_call(move) or costs.loses_to_good_players(move)
        )
        is_close = loss >= -LEVEL_WITHIN and not has_caveat
        if move != self.move and is_close:
            after = say("{}.", chances.close_to(move, self.move, loss <= LEVEL_WITHIN))
        other = self._level_with(move) if is_close else ()
        if other and all(abs(self._cost(each)) < TELLING_GAP for each in self._ranked):
            return plain_reasons.level(self._at, self.evaluation, move, other)
        stories = [self._story(move, rival) for rival in self._rivals(move)]
        told = [(contrast, finding) for contrast, finding in stories if finding]
        if is_close and loss > LEVEL_WITHIN and self._is_told_from_above(move, told):
            return plain_reasons.nearly_best(self._at, *self._story(self.move, move))
        if told:
            best = max(told, key=lambda story: _force(story, told[0]))
            if best[0].gap >= BLUNDER_FROM and not after and self._is_real_choice(move, other):
                after = say("{}.", chances.too_close(move, other))
            return praise(self._at, *best, after, [contrast for contrast, _ in told])
        # Among passes there is always some worse one, and a small gap to it is no lesson.
        least = GOOD_BELOW if other and self.view.is_passing else TELLING_GAP
        if telling := [contrast for contrast, _ in stories if contrast.gap >= least]:
            return praise(self._at, telling[0], None, after)
        if other:
            return plain_reasons.level(self._at, self.evaluation, move, other)
        return plain_reasons.sound(self._at, move, has_caveat)

    def _is_told_from_above(self, move: Move, told: Sequence[tuple[Contrast, Finding]]) -> bool:
        """Whether a second-best move is better compared with the advice than with a worse one."""
        is_clear, finding = self._cost(move) >= TELLING_GAP, self._story(self.move, move)[1]
        if not told or not finding:
            return is_clear and not told
        # Praise for an idea that the advice carries further would miss the point.
        same_idea = finding.concept == told[0][1].concept
        return same_idea or (is_clear and bool(what_is_good(self._at, move)))

    def _is_real_choice(self, move: Move, other: Move) -> bool:
        return bool(other) and not self.evaluation.equivalent(move, other)

    def _level_with(self, move: Move) -> Move:
        """The advice, or for the advice itself the furthest move that is too close to call."""
        twin = self.evaluation.equivalent(move, self.move)
        furthest = sorted(self._ranked_here, key=lambda m: self._is_real_choice(move, m))[::-1]
        for other in furthest if twin else [self.move]:
            gaps = self.evaluation.gap(move, other), self.evaluation.gap(other, move)
            if other != move and all(map(_is_slight, gaps)):
                return other
        return ()

    def _rivals(self, move: Move) -> Iterator[Move]:
        """Real alternatives that are clearly worse than `move`, the most tempting first."""
        base = self._cost(move)
        worse = [other for other in self._ranked_here if self._cost(other) > base + LEVEL_WITHIN]
        if self._at.role == "lead":
            # Leading a big spade tempts few, so beating it is seldom what is good about a lead.
            natural = [other for other in worse if other[0] not in BIG_SPADES]
            is_clear = any(self._cost(other) >= base + GOOD_BELOW for other in natural)
            worse = natural if is_clear or base >= TELLING_GAP else worse
        telling = [other for other in worse if self._cost(other) >= base + TELLING_GAP]
        if self.view.is_passing:
            passes = [self._pass_without_its_point, *telling, *worse]
            candidates = [other for other in passes if len(set(move) - set(other)) == 1]
        elif telling:
            tempting = tip_card(self._at, in_order(other[0] for other in telling))
            candidates = [(tempting,), *telling, *worse]
        else:
            candidates = worse
        tried: list[Move] = []
        for other in candidates:
            if len(tried) == MOST_RIVALS:
                return
            seen = any(self.evaluation.equivalent(other, done) for done in tried)
            if not seen and self._clearly_worse(other, move):
                tried.append(other)
                yield other

    @cached_property
    def _pass_without_its_point(self) -> Move:
        """The advice with its most urgent card kept.

        The leading passes differ only in their least important card, so they cannot show this.
        """
        urgent = cards_to_pass(self._at)
        main = next(card for card in urgent if card in self.move)
        spare = next(card for card in urgent if card not in self.move)
        return in_order({*self.move, spare} - {main})

    def _clearly_worse(self, move: Move, other: Move) -> bool:
        gap = self.evaluation.gap(move, other)
        return gap.points > max(LEVEL_WITHIN, gap.error)


Advise: TypeAlias = Callable[[View], Advice]
