"""The one judgement of each move in a position. Hint, verdict and review all come from it."""

from dataclasses import replace

from tutor.advisor.grades import GOOD_BELOW, Grade
from tutor.coach.catalogue import CONCEPTS, GENERAL, LEVEL
from tutor.coach.concepts import Ideas
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.judging import evidence, game_end
from tutor.coach.judging.caveats import about, named, with_caveats
from tutor.coach.judging.costs import LEVEL_WITHIN, Costs
from tutor.coach.judging.familiar_tips import tip_followed
from tutor.coach.judging.judgement import Finding, Judgement, Need
from tutor.coach.judging.moon_watch import moon_watch
from tutor.coach.judging.purposes import WORTH_KEEPING, purposes_of
from tutor.coach.judging.rivals import TELLING_GAP, Rivals
from tutor.coach.judging.round_plan import PlanFacts, round_plan
from tutor.coach.judging.telling_apart import comparison, merit_alone, spent_guard, what_can_wait
from tutor.coach.judging.weighing import Story, aside_of, plain_merit, stated, story_of
from tutor.coach.situation import Situation
from tutor.game.cards import QUEEN, Move, in_order
from tutor.game.scoring import shooter_of

PRAISE_BIAS, BLAME_BIAS = 1.25, 0.9
DOOMED, MOON_IS_SETTLED = 0.8, 0.85


class Judge:
    def __init__(self, at: Situation, costs: Costs, moon_limit: bool) -> None:
        self.at, self.costs, self.moon_limit = at, costs, moon_limit
        self.evaluation, self.advice = costs.evaluation, costs.advice
        self._ideas, self._rivals = Ideas(at), Rivals(at, costs)
        self._stories: dict[tuple[Move, Move], Story] = {}

    def judgement(self, move: Move) -> Judgement:
        """Of a legal move."""
        grade = self.costs.grade(move)
        if grade is Grade.FORCED:
            return _only(LEVEL, fact("forced", card=move[0]), fact("short_forced"))
        return with_caveats(self._judged(move, grade), self.costs, move)

    def round_plan(self) -> PlanFacts:
        return round_plan(self.at, self.contrast(self.advice, self.advice))

    def moon_watch(self) -> Fact | None:
        return moon_watch(self.at, self.costs)

    def contrast(self, better: Move, worse: Move) -> Contrast:
        return Contrast.of(self.evaluation, better, worse, self.moon_limit)

    def _story(self, better: Move, worse: Move) -> Story:
        if (better, worse) not in self._stories:
            self._stories[better, worse] = story_of(self._ideas, self.contrast(better, worse))
        return self._stories[better, worse]

    def _judged(self, move: Move, grade: Grade) -> Judgement:
        costs, evaluation, advice = self.costs, self.evaluation, self.advice
        pair = game_end.saving_and_losing(self.at, evaluation, move, advice)
        if not grade.is_sound:
            is_fatal = pair and pair[1] == move
            return self._game_at_stake(pair, move) if pair and is_fatal else self._blame(move)
        if pair and (advice in pair or not costs.loses_only_here(move)):
            return self._game_at_stake(pair, move)
        if evaluation.goes_for_moon(move):
            return self._moon_try(move)
        if costs.loses_only_here(move) or self._is_shade_worse(move):
            return self._second_best(move)
        is_hint = evaluation.equivalent(move, advice)
        if costs.loses_to_good_players(move) and not is_hint:
            return self._second_best(move, here=False)
        return self._praise_pass(move) if self.at.role == "pass" else self._praise(move)

    def _is_shade_worse(self, move: Move) -> bool:
        """So that what there is to learn is why the advice is better."""
        cost = self._cost(move)
        if self.evaluation.outdoes(self.advice, move) or cost >= GOOD_BELOW:
            return True
        is_telling = cost >= (TELLING_GAP if self.at.role == "pass" else TELLING_GAP / 2)
        return is_telling and self._story(self.advice, move).lead(PRAISE_BIAS) is not None

    def _blame(self, move: Move) -> Judgement:
        story = self._story(self.advice, move)
        lead, better = story.lead(BLAME_BIAS), named(self.advice, move)
        findings = comparison(self.at, story, lead, move, fact("instead", better=better))
        is_plain_mistake = self.costs.grade(
            move
        ).is_mistake and not self.costs.is_too_close_to_call(move)
        tip = is_plain_mistake and tip_followed(self.at, story)
        if tip:
            findings.insert(0, Finding(fact("usually_right", tip=fact(tip)), Need.MAIN))
        concept = lead.concept if lead else GENERAL
        short = fact("short_blame", concept=CONCEPTS.get(concept), better=named(self.advice, ()))
        dangers = tuple(finding.fact for finding in sorted(findings, key=lambda f: f.need))
        return Judgement(concept, tuple(findings), short, self.advice, dangers, bool(tip))

    def _second_best(self, move: Move, here: bool = True) -> Judgement:
        """A sound move, and why another is better at one table. A caveat will say that it is."""
        if here:
            story = self._story(self.advice, move)
        else:
            pair = self.costs.right_against_good_players, move
            story = story_of(
                self._ideas, Contrast.of(self.evaluation, *pair, self.moon_limit, here)
            )
        lead, better = story.lead(PRAISE_BIAS), story.contrast.better
        findings = tuple(comparison(self.at, story, lead, move, None))
        judged = Judgement(
            lead.concept if lead else GENERAL, findings, about("short_shade", move, better), better
        )
        return replace(judged, second_best="here" if here else "to good players")

    def _praise(self, move: Move) -> Judgement:
        rival = self._rivals.of(move)
        if rival:
            story = self._story(move, rival)
            cause = story.lead(PRAISE_BIAS)
            if not cause and story.contrast.gap < GOOD_BELOW and self._is_idle(move, rival):
                return self._level(move)
            findings = comparison(self.at, story, cause, move, None)
            lead = cause or (story.merit.point if story.merit else None)
        elif beaten := self._rivals.beaten(move):
            # No tempting card is worse, so the move is compared with nothing.
            stories = (self._story(move, other) for other in beaten)
            story = max(stories, key=lambda each: each.merit.force if each.merit else -1)
            lead = story.merit.point if story.merit else None
            findings = merit_alone(self.at, story)
        else:
            return self._level(move)
        findings += what_can_wait(self._ideas, move, findings)
        findings += [*spent_guard(self.at, move), *self._beside_the_advice(move)]
        return _praising(lead.concept if lead else GENERAL, findings, rival)

    def _is_idle(self, move: Move, rival: Move) -> bool:
        return not self.evaluation.outdoes(move, rival) and bool(self._rivals.level_with(move))

    def _praise_pass(self, move: Move) -> Judgement:
        at, rival = self.at, self._rivals.of(move)
        story = self._story(move, rival) if rival else None
        cause = story.lead(PRAISE_BIAS) if story else None
        if story and cause and cause.stake is Stake.GAME and not cause.is_remote:
            return _praising(cause.concept, comparison(at, story, cause, move, None), rival)
        alone = self.contrast(move, move)
        for_moon = alone.shooting
        purposes, kept = purposes_of(self._ideas, alone, for_moon)
        needs = (Need.MAIN, Need.OTHER_SIDE, Need.OTHER_SIDE)
        findings = [
            Finding(stated(at, point, move, ()), need)
            for point, need in zip(purposes, needs, strict=False)
        ] or [Finding(fact("sound_pass", move=move), Need.MAIN)]
        is_kept_the_point = kept and kept.weight >= WORTH_KEEPING
        flaw = story.flaw.point if story and story.flaw and not for_moon else None
        if flaw and not is_kept_the_point:
            findings.append(Finding(stated(at, flaw, rival, move), Need.CONTEXT))
        elif kept:
            need = Need.OTHER_SIDE if is_kept_the_point else Need.CONTEXT
            findings.append(Finding(stated(at, kept, move, ()), need))
        if story and story.remote and not for_moon:
            found = stated(at, story.remote, move, rival).having(chance=alone.good.own_moon)
            findings.append(Finding(found, Need.CONTEXT))
        causes = [*purposes[:1], *([kept] if kept and is_kept_the_point else [])]
        concept = max(causes, key=lambda point: point.weight).concept if causes else GENERAL
        versus = rival if flaw or is_kept_the_point else ()
        return _praising(concept, [*findings, *self._beside_the_advice(move)], versus)

    def _beside_the_advice(self, move: Move) -> list[Finding]:
        costs, loss = self.costs, self._cost(move)
        has_caveat = costs.is_too_close_to_call(move) or costs.loses_to_good_players(move)
        if has_caveat or loss < -LEVEL_WITHIN or self.evaluation.equivalent(move, self.advice):
            return []
        close = about("as_good", move, self.advice, level=loss <= LEVEL_WITHIN)
        return [Finding(close, Need.CONTEXT)]

    def _level(self, move: Move) -> Judgement:
        """No card that anyone would play is clearly worse."""
        at, evaluation, short = self.at, self.evaluation, fact("short_level")
        if at.view.rules.scoring.is_settled(at.view.won):
            return _only(LEVEL, fact("all_points_taken"), short)
        alone = self.contrast(move, move)
        merit = plain_merit(self._ideas.of(move).merits, alone)
        findings = (
            merit_alone(at, Story(alone, merit, None, aside_of(self._ideas, alone, merit)))
            if merit
            else []
        )
        findings += spent_guard(at, move)
        other = self._rivals.level_with(move)
        if not other:
            twins = in_order(o[0] for o in evaluation.moves if evaluation.equivalent(move, o))
            if not twins[1:]:
                findings = findings or [Finding(fact("sound_card", card=move[0]), Need.MAIN)]
                return _praising(merit.point.concept if merit else GENERAL, findings, ())
            same = Finding(fact("equal_cards", cards=twins), Need.MAIN)
            return Judgement(LEVEL, (*findings, same), fact("short_equals"))
        good, bad = evaluation.compare(move, other)
        shooter = None if shooter_of(at.view.won) else at.sole_taker
        is_settled = shooter in at.view.others and good.moon_by[shooter] > MOON_IS_SETTLED
        close = fact(
            "little_to_choose",
            cards=in_order(move + other),
            shooter=shooter if is_settled else None,
            doomed=at.queen_mine and QUEEN not in move and min(good.queen, bad.queen) > DOOMED,
        )
        findings = [] if is_settled else findings
        return Judgement(LEVEL, (*findings, Finding(close, Need.MAIN)), short, other)

    def _moon_try(self, move: Move) -> Judgement:
        """A sound try for the moon, by a learner whose advice leaves the moon aside."""
        chance = self.contrast(move, self.advice).good.own_moon
        found = about("moon_try", move, self.advice, chance=chance)
        return replace(_only("shoot-the-moon", found, fact("short_moon_try")), versus=self.advice)

    def _game_at_stake(self, pair: tuple[Move, Move], move: Move) -> Judgement:
        at, (saving, losing) = self.at, pair
        story = self._story(saving, losing)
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


def _only(concept: str, found: Fact, short: Fact) -> Judgement:
    return Judgement(concept, (Finding(found, Need.MAIN),), short)


def _praising(concept: str, findings: list[Finding], versus: Move) -> Judgement:
    short = fact("short_praise", concept=CONCEPTS.get(concept))
    return Judgement(concept, tuple(findings), short, versus)
