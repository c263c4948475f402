"""A story's points, in the order in which a teacher would make them."""

from tutor.advisor.grades import GOOD_BELOW
from tutor.coach.catalogue import CONCEPTS
from tutor.coach.concepts import Ideas
from tutor.coach.concepts.moon import UNLIKELY_MOON, is_block, is_in_sight, stopper_in
from tutor.coach.concepts.point import Point
from tutor.coach.concepts.tricks import gift
from tutor.coach.contrast import Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.judging import evidence
from tutor.coach.judging.caveats import about
from tutor.coach.judging.judgement import Finding, Need
from tutor.coach.judging.weighing import ORDINARY, Story, next_steps, stated, with_discard
from tutor.coach.moon_sign import moon_sign
from tutor.coach.situation import BIG_SPADES, CATCHERS, Situation
from tutor.game.cards import HEARTS, QUEEN, SPADES, Move, suit_of

TELLING = 5.5
SAME_CHANCE = 0.05
CAN_WAIT = ("queen_can_wait", "catcher_can_wait")
KEEP_IT = ("exit_is_better_kept", "low_is_better_kept", "bares_it")
SAID_ONCE = ("threat", "aim", "where")
"""Background that a merit and a flaw may both rest on."""
ALL_BUT_SHOT = 0.7
SHOOTING = ("moon_keeps_control", "moon_best_try", "moon_on_course")
"""These want the queen."""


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
    # A sound move is told what it does, even where the rival's flaw is the larger cause.
    is_praised = move == better and story.merit is not None and story.merit.point.weight >= TELLING
    is_flaw_main &= not is_praised
    merit = _merit(at, story, worse, Need.OTHER_SIDE if is_flaw_main else Need.MAIN)
    flaw = []
    if at.role == "pass" and story.flaw and story.merit and not contrast.shooting:
        merit = [] if _say_the_same(story.merit.point, story.flaw.point) else merit
    # A card that the plan leads next is not one to keep.
    later = (finding.fact.slots.get(name) for finding in merit for name in ("first", "rest"))
    is_next = any(cards in (worse, worse[0]) for cards in later)
    if story.flaw and not (is_next and story.flaw.point.stake is Stake.LATER):
        found = stated(at, story.flaw.point, worse, better).having(made=move == worse)
        flaw = [Finding(found, Need.MAIN if is_flaw_main or not merit else Need.OTHER_SIDE)]
    if not lead and not opening and not merit and move == better:
        opening = [Finding(about("does_better", worse, better), Need.MAIN)]
    is_flaw_first = is_flaw_main and bool(instead) and not _says_keep(lead)
    findings = [*flaw, *opening, *merit] if is_flaw_first else [*opening, *merit, *flaw]
    if story.remote and lead is story.remote:
        found = stated(at, story.remote, better, worse).having(chance=contrast.good.own_moon)
        findings.append(Finding(found.having(alone=not merit and not flaw), Need.OTHER_SIDE))
    backing = _backing(at, story, lead)
    return _without_repeats([*findings, *filter(None, [backing, moon_anyway(at, story)])])


def _says_keep(flaw: Point | None) -> bool:
    """Which card to keep is told after which to play."""
    return flaw is not None and flaw.fact.kind in KEEP_IT


def _say_the_same(merit: Point, flaw: Point) -> bool:
    """Why a card can stay is also why it should not have gone, and the other way round."""
    return (
        bool(set(merit.cards) & set(flaw.cards)) if merit.cards else merit.concept == flaw.concept
    )


def _backing(at: Situation, story: Story, lead: Point | None) -> Finding | None:
    contrast = story.contrast
    if counted := evidence.counted_out(at, contrast.evaluation, contrast.better, contrast.worse):
        return Finding(counted, Need.OTHER_SIDE)
    is_plain_enough = QUEEN in contrast.better + contrast.worse and at.role != "pass"
    if contrast.gap < GOOD_BELOW or not contrast.is_at_table or story.remote or is_plain_enough:
        return None
    odds = (
        evidence.odds(at, contrast, lead.stake) if lead else evidence.strongest_odds(at, contrast)
    )
    if lead and lead.stake in ORDINARY and not story.flaw:
        return None
    is_needed = not lead or lead.stake is Stake.OWN_MOON
    return Finding(odds, Need.OTHER_SIDE if is_needed else Need.EVIDENCE) if odds else None


def moon_anyway(at: Situation, story: Story) -> Finding | None:
    """With a moon in sight, a reason about something else says why the moon does not decide."""
    seat, contrast = at.sole_taker, story.contrast
    points = [*(side.point for side in (story.merit, story.flaw) if side), story.remote]
    if not seat or not (moon_sign(at.view) or is_in_sight(at)) or not contrast.is_at_table:
        return None
    good, bad = contrast.good.moon_by[seat], contrast.bad.moon_by[seat]
    if any(map(_is_of_a_moon, filter(None, points))):
        return None
    card, high = contrast.better[0], stopper_in(at, HEARTS)
    if at.role == "discard" and is_block(at, card) and gift(at, card).slots["seat"]:
        return Finding(fact("ends_their_moon", seat=seat, gift=gift(at, card)), Need.OTHER_SIDE)
    found = fact("moon_anyway", seat=seat, unlikely=good < UNLIKELY_MOON, move=contrast.better)
    can_stop = high not in contrast.better and good < ALL_BUT_SHOT
    is_theirs = bool(at.points and at.top and at.top.seat == seat)
    could_block = is_theirs and not at.goes_over(card) and any(map(at.goes_over, at.legal))
    found = found.having(stopper=high if can_stop else None, could_block=could_block)
    return Finding(found, Need.OTHER_SIDE) if bad - good <= SAME_CHANCE or high else None


def _is_of_a_moon(point: Point) -> bool:
    return CONCEPTS[point.concept].area == "moon" or point.fact.kind == "needless_block"


def what_can_wait(ideas: Ideas, move: Move, told: list[Finding]) -> list[Finding]:
    """Why a big spade or the top heart stays, where the card played would make a learner ask."""
    at, card = ideas.at, move[0]
    kinds = {finding.fact.kind for finding in told}
    if at.role == "discard" and card not in BIG_SPADES and kinds.isdisjoint(CAN_WAIT):
        for big in filter(at.legal.__contains__, BIG_SPADES):
            for point in ideas.of((big,)).flaws:
                if point.fact.kind in CAN_WAIT:
                    return [Finding(stated(at, point, (big,), move), Need.OTHER_SIDE)]
    if (
        at.role == "follow"
        and at.catchers
        and card not in CATCHERS
        and "catches_queen" not in kinds
    ):
        catcher = at.catchers[:1]
        flaws = ideas.of(catcher).flaws if catcher[0] in at.legal else ()
        bait = [point for point in flaws if point.fact.kind == "catches_queen"]
        return [Finding(stated(at, point, catcher, move), Need.OTHER_SIDE) for point in bait]
    high = stopper_in(at, HEARTS) if at.rival_may_shoot else None
    if not high or card not in at.lower_cards(high) or kinds & {"spends_stopper", "moon_anyway"}:
        return []
    is_free = at.role == "discard" or at.stays_under(high)
    return [Finding(fact("keeps_stopper", high=high), Need.OTHER_SIDE)] * is_free


def merit_alone(at: Situation, story: Story) -> list[Finding]:
    move = story.contrast.better
    findings = _merit(at, story, (), Need.MAIN)
    if not findings and story.remote:
        found = stated(at, story.remote, move, ()).having(chance=story.contrast.good.own_moon)
        findings = [Finding(found.having(alone=True), Need.MAIN)]
    findings = findings or [Finding(fact("sound_card", card=move[0]), Need.MAIN)]
    counted = evidence.counted_out(at, story.contrast.evaluation, move, ())
    findings += [Finding(counted, Need.OTHER_SIDE)] if counted else []
    return [*findings, *filter(None, [moon_anyway(at, story)])]


def risk_owned(at: Situation, move: Move, told: list[Finding]) -> list[Finding]:
    """A sound move owns up to inviting the queen, or to leaving her alone."""
    if any(finding.fact.kind in SHOOTING for finding in told):
        return []
    is_bait = (
        move[0] in CATCHERS and at.queen_behind and at.role != "discard" and at.can_win(move[0])
    )
    if is_bait and all(finding.fact.kind != "risks_catcher" for finding in told):
        return [Finding(fact("invites_queen", card=move[0], guards=len(at.guards)), Need.CAVEAT)]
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

    aside = [Finding(told(story.aside), Need.OTHER_SIDE, aside=True)] if story.aside else []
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
