"""A story's points, in the order in which a teacher would make them."""

from tutor.advisor.grades import GOOD_BELOW
from tutor.coach.concepts.point import Point
from tutor.coach.contrast import Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.judging import evidence
from tutor.coach.judging.caveats import about
from tutor.coach.judging.judgement import Finding, Need
from tutor.coach.judging.weighing import Story, next_steps, stated, with_discard
from tutor.coach.situation import CATCHERS, Situation
from tutor.game.cards import QUEEN, SPADES, Move, suit_of

SAID_ONCE = ("threat", "aim", "where")
"""Background that a merit and a flaw may both rest on."""


def comparison(
    at: Situation, story: Story, lead: Point | None, move: Move, instead: Fact | None
) -> list[Finding]:
    """Told of `move`, which is either side. `instead` names the better move before its merit."""
    contrast = story.contrast
    evaluation, better, worse = contrast.evaluation, contrast.better, contrast.worse
    opening = [Finding(instead, Need.BETTER_MOVE)] if instead else []
    if once := evidence.wins_once(at, evaluation, better, worse):
        return [Finding(once, Need.MAIN), *opening]
    is_flaw_main = bool(story.flaw and story.flaw.point is lead)
    merit = _merit(at, story, worse, Need.OTHER_SIDE if is_flaw_main else Need.MAIN)
    flaw = []
    if story.flaw and story.merit and at.role == "pass" and not story.merit.point.cards:
        # Why a card can stay is also why it should not have gone.
        merit = [] if story.merit.point.concept == story.flaw.point.concept else merit
    # A card that the plan leads next is not one to keep.
    is_next = any(finding.fact.slots.get("first") == worse[0] for finding in merit)
    if story.flaw and not (is_next and story.flaw.point.stake is Stake.LATER):
        found = stated(at, story.flaw.point, worse, better).having(made=move == worse)
        flaw = [Finding(found, Need.MAIN if is_flaw_main or not merit else Need.OTHER_SIDE)]
    if not lead and not opening and not merit and move == better:
        opening = [Finding(about("does_better", worse, better), Need.MAIN)]
    is_flaw_first = is_flaw_main and (move == worse or not (story.merit and story.merit.is_cause))
    findings = [*flaw, *opening, *merit] if is_flaw_first else [*opening, *merit, *flaw]
    if counted := evidence.counted_out(at, evaluation, better, worse):
        findings.append(Finding(counted, Need.OTHER_SIDE))
    elif (
        not lead and contrast.gap >= GOOD_BELOW and (odds := evidence.strongest_odds(at, contrast))
    ):
        findings.append(Finding(odds, Need.OTHER_SIDE))
    elif lead and contrast.gap >= GOOD_BELOW and (odds := evidence.odds(at, contrast, lead.stake)):
        is_plain_enough = lead.stake is Stake.POINTS and QUEEN in better
        findings += [] if is_plain_enough else [Finding(odds, Need.EVIDENCE)]
    return _without_repeats(findings)


def merit_alone(at: Situation, story: Story) -> list[Finding]:
    move = story.contrast.better
    findings = _merit(at, story, (), Need.MAIN)
    findings = findings or [Finding(fact("sound_card", card=move[0]), Need.MAIN)]
    counted = evidence.counted_out(at, story.contrast.evaluation, move, ())
    return [*findings, Finding(counted, Need.OTHER_SIDE)] if counted else findings


def spent_guard(at: Situation, move: Move) -> list[Finding]:
    """A sound move owns up to leaving the queen alone."""
    spades = at.mine[SPADES]
    if at.role == "follow" or not at.queen_mine or move == (QUEEN,) or not at.out[SPADES]:
        return []
    if len(spades) != 2 or suit_of(move[0]) != SPADES:
        return []
    higher = tuple(card for card in CATCHERS if card in at.out[SPADES])
    return [Finding(fact("leaves_queen_alone", card=move[0], higher=higher), Need.MAIN)]


def _merit(at: Situation, story: Story, worse: Move, need: Need) -> list[Finding]:
    if not story.merit:
        return []
    contrast, is_alone = story.contrast, not (worse and story.flaw)

    def told(point: Point) -> Fact:
        found = stated(at, point, contrast.better, worse).having(alone=is_alone)
        return with_discard(at, point, found, contrast)

    if story.aside and story.merit.point.stake is Stake.GAME:
        return [Finding(told(story.aside), need), Finding(told(story.merit.point), need)]
    aside = [Finding(told(story.aside), Need.CONTEXT, aside=True)] if story.aside else []
    steps = next_steps(at, story.merit.point, contrast)
    then = [Finding(steps, Need.CONTEXT)] if steps else []
    return [Finding(told(story.merit.point), need), *aside, *then]


def _without_repeats(findings: list[Finding]) -> list[Finding]:
    said: list[object] = []
    once = []
    for finding in findings:
        slots = finding.fact.slots
        repeats = {name: None for name in SAID_ONCE if slots.get(name) and slots[name] in said}
        said += [slots.get(name) for name in SAID_ONCE]
        once.append(finding._replace(fact=finding.fact.having(**repeats)))
    return once
