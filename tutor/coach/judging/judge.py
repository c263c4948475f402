"""The one judgement of each move in a position. Hint, verdict and review all come from it."""

from dataclasses import replace

from tutor.advisor.grades import GOOD_BELOW, Grade
from tutor.coach.catalogue import CONCEPTS, GENERAL, LEVEL
from tutor.coach.contrast import Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.judging import evidence, game_end
from tutor.coach.judging.caveats import about, named, with_caveats
from tutor.coach.judging.costs import Costs
from tutor.coach.judging.familiar_tips import tip_followed
from tutor.coach.judging.judgement import Finding, Judgement, Need, only
from tutor.coach.judging.moon_watch import moon_watch
from tutor.coach.judging.praise import PRAISE_BIAS, Praise
from tutor.coach.judging.rivals import TELLING_GAP, temptations
from tutor.coach.judging.round_plan import PlanFacts, round_plan
from tutor.coach.judging.telling_apart import comparison
from tutor.coach.judging.weighing import Stories, stated
from tutor.coach.situation import Situation
from tutor.game.cards import Move

BLAME_BIAS = 0.9


class Judge:
    def __init__(self, at: Situation, costs: Costs, moon_limit: bool) -> None:
        self.at, self.costs = at, costs
        self.evaluation, self.advice = costs.evaluation, costs.advice
        self._stories = Stories(at, costs.evaluation, moon_limit)
        self._praise = Praise(self._stories, costs)

    def judgement(self, move: Move) -> Judgement:
        """Of a legal move."""
        grade = self.costs.grade(move)
        if grade is Grade.FORCED:
            return only(LEVEL, fact("forced", card=move[0]), fact("short_forced"))
        return with_caveats(self._judged(move, grade), self.costs, move)

    def round_plan(self) -> PlanFacts:
        """It never has a learner be rid of a card that the hint says to keep."""
        rival = self.judgement(self.advice).versus
        flaw = self._stories.between(self.advice, rival).flaw if rival else None
        is_kept = flaw is not None and flaw.point.concept.startswith(("keep-", "guard-"))
        return round_plan(
            self.at, self._stories.contrast(self.advice, self.advice), rival * is_kept
        )

    def moon_watch(self) -> Fact | None:
        return moon_watch(self.at, self.costs)

    def _judged(self, move: Move, grade: Grade) -> Judgement:
        costs, evaluation, advice = self.costs, self.evaluation, self.advice
        pair = game_end.saving_and_losing(self.at, evaluation, move, advice)
        if not grade.is_sound:
            is_fatal = pair and pair[1] == move
            return self._game_at_stake(pair, move) if pair and is_fatal else self._blame(move)
        is_tempting = pair and (
            advice in pair or move == pair[1] or pair[1] in temptations(self.at)
        )
        if pair and is_tempting and (advice in pair or not costs.loses_only_here(move)):
            return self._game_at_stake(pair, move)
        if evaluation.goes_for_moon(move):
            return self._moon_try(move)
        if costs.loses_only_here(move) or self._is_shade_worse(move):
            return self._second_best(move)
        is_hint = evaluation.equivalent(move, advice)
        is_shooting = self._stories.contrast(move, move).shooting
        if costs.loses_to_good_players(move) and not is_hint and not is_shooting:
            return self._second_best(move, here=False)
        return self._praise.of(move)

    def _is_shade_worse(self, move: Move) -> bool:
        """So that what there is to learn is why the advice is better."""
        cost = self._cost(move)
        if self.evaluation.outdoes(self.advice, move) or cost >= GOOD_BELOW:
            return True
        is_telling = cost >= (TELLING_GAP if self.at.role == "pass" else TELLING_GAP / 2)
        return is_telling and self._stories.between(self.advice, move).lead(PRAISE_BIAS) is not None

    def _blame(self, move: Move) -> Judgement:
        story = self._stories.between(self.advice, move)
        lead, better = story.lead(BLAME_BIAS), named(self.advice, move)
        findings = comparison(self.at, story, lead, move, fact("instead", better=better))
        is_plain_mistake = self.costs.grade(
            move
        ).is_mistake and not self.costs.is_too_close_to_call(move)
        tip = is_plain_mistake and tip_followed(self.at, story)
        if tip:
            # The tip is denied by what is wrong with this move, so that must be said.
            findings = [
                f._replace(need=Need.MAIN) if f.fact.slots.get("made") else f for f in findings
            ]
            findings.insert(0, Finding(fact("usually_right", tip=fact(tip)), Need.MAIN))
        concept = lead.concept if lead else GENERAL
        short = fact("short_blame", concept=CONCEPTS.get(concept), better=named(self.advice, ()))
        dangers = tuple(finding.fact for finding in sorted(findings, key=lambda f: f.need))
        return Judgement(concept, tuple(findings), short, self.advice, dangers, bool(tip))

    def _second_best(self, move: Move, here: bool = True) -> Judgement:
        """A sound move, and why another is better at one table. A caveat will say that it is."""
        other = self.advice if here else self.costs.right_against_good_players
        story = self._stories.between(other, move, here)
        lead, better = story.lead(PRAISE_BIAS), story.contrast.better
        findings = tuple(comparison(self.at, story, lead, move, None))
        judged = Judgement(
            lead.concept if lead else GENERAL, findings, about("short_shade", move, better), better
        )
        return replace(judged, second_best="here" if here else "to good players")

    def _moon_try(self, move: Move) -> Judgement:
        """A sound try for the moon, by a learner whose advice leaves the moon aside."""
        chance = self._stories.contrast(move, self.advice).good.own_moon
        found = about("moon_try", move, self.advice, chance=chance)
        return replace(only("shoot-the-moon", found, fact("short_moon_try")), versus=self.advice)

    def _game_at_stake(self, pair: tuple[Move, Move], move: Move) -> Judgement:
        at, (saving, losing) = self.at, pair
        story = self._stories.between(saving, losing)
        # An idea about the cards says how the game is saved, and is the one to practise.
        lead = story.lead(PRAISE_BIAS)
        concept = lead.concept if lead and lead.stake is not Stake.GAME else "mind-the-finish"
        ends = game_end.how_it_ends(at, story.contrast)
        findings = [Finding(ends, Need.MAIN), Finding(game_end.reprieve(story.contrast), Need.MAIN)]
        if story.merit and story.merit.is_cause and story.merit.point.stake is not Stake.GAME:
            findings.append(Finding(stated(at, story.merit.point, saving, losing), Need.CONTEXT))
        if odds := evidence.game_lost(story.contrast):
            findings.append(Finding(odds, Need.EVIDENCE))
        if move == saving:
            return Judgement(concept, tuple(findings), fact("short_alive"), losing)
        if self.costs.grade(move).is_sound:
            return Judgement(concept, tuple(findings), fact("short_fatal"), saving)
        short = fact("short_blame", concept=CONCEPTS[concept], better=named(self.advice, ()))
        return Judgement(concept, tuple(findings), short, self.advice, (ends,))

    def _cost(self, move: Move) -> float:
        return self.costs.here(move).points
