"""What is good about a sound move: against the move that would tempt a learner, or alone."""

from tutor.advisor.grades import GOOD_BELOW
from tutor.coach.catalogue import CONCEPTS, GENERAL, LEVEL
from tutor.coach.contrast import TRY_UNDER_WAY, Stake
from tutor.coach.facts import fact
from tutor.coach.judging.caveats import about
from tutor.coach.judging.costs import LEVEL_WITHIN, Costs
from tutor.coach.judging.judgement import Finding, Judgement, Need, only
from tutor.coach.judging.purposes import WORTH_KEEPING, purposes_of
from tutor.coach.judging.rivals import Rivals
from tutor.coach.judging.telling_apart import comparison, merit_alone, risk_owned, what_can_wait
from tutor.coach.judging.weighing import Stories, Story, aside_of, plain_merit, stated
from tutor.game.cards import QUEEN, Move, in_order
from tutor.game.scoring import shooter_of
from tutor.game.seats import Seat

PRAISE_BIAS = 1.25
FAINT = 4.0
"""A merit of this weight or less is as true of the level cards."""
DOOMED, MOON_IS_SETTLED = 0.8, 0.85
OUT_OF_REACH = 0.95


class Praise:
    def __init__(self, stories: Stories, costs: Costs) -> None:
        self.at, self.costs, self._stories, self._ideas = (
            stories.ideas.at,
            costs,
            stories,
            stories.ideas,
        )
        self.evaluation, self.advice = costs.evaluation, costs.advice
        self._rivals = Rivals(self.at, costs)

    def of(self, move: Move) -> Judgement:
        if self.at.role == "pass":
            return self._of_pass(move)
        if shooter := self._sure_shooter():
            return only(LEVEL, fact("moon_out_of_reach", seat=shooter), fact("short_level"))
        scores = {self.evaluation.sure_score(other) for other in self.evaluation.moves}
        is_open = not self.at.view.rules.scoring.is_settled(self.at.view.won)
        if len(scores) == 1 and None not in scores and is_open and not self.evaluation.for_score:
            return only(LEVEL, fact("all_the_same"), fact("short_level"))
        rival = self._rivals.of(move)
        if not rival:
            return self._alone(move)
        story = self._stories.between(move, rival)
        cause = story.lead(PRAISE_BIAS)
        is_slight = story.contrast.gap < GOOD_BELOW and not self.evaluation.outdoes(move, rival)
        if not cause and is_slight and self._rivals.level_with(move):
            return self._level(move)
        lead = cause or (story.merit.point if story.merit else None)
        findings = self._with_notes(move, comparison(self.at, story, cause, move, None))
        findings += self._beside_the_advice(move)
        return _praising(lead.concept if lead else GENERAL, findings, rival)

    def _sure_shooter(self) -> Seat | None:
        """Another player whose moon no card is likely to stop, with nothing else to play for."""
        at, seat = self.at, self.at.sole_taker
        has_other_stakes = (
            self.evaluation.for_score or at.jack_mine or at.jack_out or at.jack_on_table
        )
        if not seat or seat == at.view.seat or shooter_of(at.view.won) or has_other_stakes:
            return None
        chances = (self.evaluation.evidence(move).moon_by[seat] for move in self.evaluation.moves)
        return seat if min(chances) >= OUT_OF_REACH else None

    def _alone(self, move: Move) -> Judgement:
        """No tempting card is worse, so the move is compared with nothing."""
        beaten, habit = self._rivals.beaten(move), self._rivals.level_habit(move)
        if not beaten or (habit and not self._rivals.has_trap()):
            return self._level(move)
        stories = (self._stories.between(move, other) for other in beaten)
        story = max(stories, key=lambda each: each.merit.force if each.merit else -1)
        lead = story.merit.point if story.merit else story.remote
        if (not lead or lead.weight <= FAINT) and self._rivals.level_with(move):
            return self._level(move)
        findings = self._with_notes(move, merit_alone(self.at, story))
        if habit:
            findings.append(
                Finding(fact("little_to_choose", cards=in_order(move + habit)), Need.MAIN)
            )
        else:
            findings += self._beside_the_advice(move)
        return _praising(lead.concept if lead else GENERAL, findings, habit)

    def _with_notes(self, move: Move, told: list[Finding]) -> list[Finding]:
        return [*told, *what_can_wait(self._ideas, move, told), *risk_owned(self.at, move, told)]

    def _of_pass(self, move: Move) -> Judgement:
        at, rival = self.at, self._rivals.of(move)
        story = self._stories.between(move, rival) if rival else None
        cause = story.lead(PRAISE_BIAS) if story else None
        if story and cause and cause.stake is Stake.GAME and not cause.is_remote:
            return _praising(cause.concept, comparison(at, story, cause, move, None), rival)
        alone = self._stories.contrast(move, move)
        for_moon = alone.shooting
        purposes, kept = purposes_of(self._ideas, alone, for_moon)
        needs = (Need.MAIN, Need.OTHER_SIDE, Need.CONTEXT)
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
        if story and story.remote and story.lead(PRAISE_BIAS) is story.remote:
            found = stated(at, story.remote, move, rival).having(chance=alone.good.own_moon)
            findings.append(Finding(found, Need.CONTEXT))
        causes = [*purposes[:1], *([kept] if kept and is_kept_the_point else [])]
        concept = max(causes, key=lambda point: point.weight).concept if causes else GENERAL
        versus = rival if flaw or is_kept_the_point else ()
        return _praising(concept, [*findings, *self._beside_the_advice(move)], versus)

    def _beside_the_advice(self, move: Move) -> list[Finding]:
        costs, loss = self.costs, self.costs.here(move).points
        has_caveat = costs.is_too_close_to_call(move) or costs.loses_to_good_players(move)
        if has_caveat or loss < -LEVEL_WITHIN or self.evaluation.equivalent(move, self.advice):
            return []
        close = about("as_good", move, self.advice, level=loss <= LEVEL_WITHIN)
        return [Finding(close, Need.CONTEXT)]

    def _level(self, move: Move) -> Judgement:
        """No card that anyone would play is clearly worse."""
        at, evaluation, short = self.at, self.evaluation, fact("short_level")
        if at.view.rules.scoring.is_settled(at.view.won):
            return only(LEVEL, fact("all_points_taken"), short)
        alone = self._stories.contrast(move, move)
        merit = plain_merit(self._ideas.of(move).merits, alone)
        findings = (
            merit_alone(at, Story(alone, merit, None, aside_of(self._ideas, alone, merit)))
            if merit
            else []
        )
        findings = self._with_notes(move, findings)
        is_mine = at.sole_taker == at.view.seat and not shooter_of(at.view.won)
        if is_mine and evaluation.evidence(move).own_moon > MOON_IS_SETTLED:
            findings = [Finding(fact("moon_on_course", move=move), Need.MAIN)]
        other = self._rivals.level_habit(move) or self._rivals.level_with(move)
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
        is_doomed = min(good.queen, bad.queen) > DOOMED and good.own_moon < TRY_UNDER_WAY
        close = fact(
            "little_to_choose",
            cards=in_order(move + other),
            shooter=shooter if is_settled else None,
            doomed=at.queen_mine and QUEEN not in move and is_doomed,
        )
        findings = [] if is_settled else findings
        return Judgement(LEVEL, (*findings, Finding(close, Need.MAIN)), short, other)


def _praising(concept: str, findings: list[Finding], versus: Move) -> Judgement:
    short = fact("short_praise", concept=CONCEPTS.get(concept))
    return Judgement(concept, tuple(findings), short, versus)
