"""From two moves and the evidence between them to a few true sentences."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from tutor.advisor.grades import GOOD_BELOW
from tutor.coach.catalogue import CONCEPTS, GENERAL
from tutor.coach.claims import chances, holding
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.concepts import findings, phrases
from tutor.coach.concepts.passing import rest_of_the_pass
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.familiar_tips import MOON_TIP, tip_followed
from tutor.coach.finding import Finding
from tutor.coach.merits import what_is_good
from tutor.coach.proof import Proof
from tutor.coach.situation import Situation
from tutor.game.cards import Move

MOST_WORDS = 60
LEAST_SHARE = 0.35
LEAST_AMOUNT = 0.15
PART_SHARE, PART_AMOUNT = 0.1, 0.05
"""A cause this small is told as part of the reason, but does not name the concept."""
UPSIDE_DOWN_FROM = 0.35
"""From this chance of one's own moon, the ordinary ideas are upside down."""
IN_THE_CARDS = (Stake.THIS_TRICK, Stake.LATER, Stake.QUEEN, Stake.POINTS, Stake.JACK)

CAVEAT, NEEDED, OTHER_SIDE, SETTING, CONTEXT, EVIDENCE, EXTRA = range(7)
Part: TypeAlias = tuple[Text, int]
"""Some sentences, and how readily they are left out when words run short."""


@dataclass(frozen=True)
class Reason:
    concept: str
    parts: tuple[Part, ...]
    short: str
    versus: Move = ()
    follows_tip: bool = False

    @property
    def text(self) -> Text:
        return within_limit(self.parts)


def best_finding(at: Situation, contrast: Contrast) -> Finding | None:
    """Of the findings that the playouts bear out, the one that explains most of the gap."""
    return next(iter(_borne_out(at, contrast)), None)


def force_of(finding: Finding, contrast: Contrast) -> float:
    return finding.weight * contrast.share(finding.stake)


def _borne_out(
    at: Situation, contrast: Contrast, share: float = LEAST_SHARE, amount: float = LEAST_AMOUNT
) -> list[Finding]:
    upside_down = contrast.shooting and contrast.good.own_moon >= UPSIDE_DOWN_FROM
    borne_out = [
        finding
        for finding in findings(at, contrast.better, contrast.worse)
        if (not upside_down or finding.stake in (Stake.OWN_MOON, Stake.GAME))
        and contrast.share(finding.stake) >= share
        and contrast.amounts[finding.stake] >= amount
        and (not finding.expects or finding.expects(contrast))
    ]
    return sorted(borne_out, key=lambda finding: force_of(finding, contrast), reverse=True)


def praise(
    at: Situation,
    contrast: Contrast,
    finding: Finding | None,
    after: Text,
    others: Iterable[Contrast] = (),
) -> Reason:
    """What is good about the better move, which beats `others` too. `after` is said last."""
    move = contrast.better
    body = _body(at, contrast, finding, move, others)
    if at.role == "pass" and not (finding and finding.concept == "shoot-the-moon"):
        body.append((rest_of_the_pass(at, move, within_limit(body)), CONTEXT))
    if finding and contrast.gap < GOOD_BELOW:
        after = say("{}.", chances.small_gap(move, contrast.worse)) + after
    parts = (*body, (after, NEEDED))
    if not finding:
        return Reason(GENERAL, parts, "A sound choice.", contrast.worse)
    return Reason(finding.concept, parts, CONCEPTS[finding.concept].praise, contrast.worse)


def criticism(at: Situation, contrast: Contrast, finding: Finding | None) -> Reason:
    """What is wrong with the worse move, owning up first to any tip that it follows."""
    move, better = contrast.worse, contrast.better
    followed = tip_followed(at, move, better, finding.fault.words if finding else "")
    if contrast.shooting and finding and finding.stake is Stake.OWN_MOON:
        followed = MOON_TIP if 2 * contrast.bad.own_moon < contrast.good.own_moon else followed
    tip = say(f"{followed} is usually right, but not here.") if followed else NOTHING
    parts = [(tip, NEEDED), *_body(at, contrast, finding, move)]
    if finding and at.role == "pass":
        parts.insert(-2, (say("The better pass is {}.", holding.the(*better)), SETTING))
    instead = chances.was_better(better)
    if not finding:
        return Reason(GENERAL, tuple(parts), say("{}.", instead).words, better, bool(tip))
    short = f"{CONCEPTS[finding.concept].name}: {instead.words}."
    return Reason(finding.concept, tuple(parts), short, better, bool(tip))


def why_worse(at: Situation, contrast: Contrast, finding: Finding | None) -> Reason:
    """The causes alone, for a sound move whose caveat has said that another is better here."""
    move = contrast.worse
    parts = _body(at, contrast, finding, move) if finding else lesser_causes(at, contrast, move)
    return Reason(finding.concept if finding else GENERAL, tuple(parts), "", contrast.better)


def _body(
    at: Situation,
    contrast: Contrast,
    finding: Finding | None,
    move: Move,
    others: Iterable[Contrast] = (),
) -> list[Part]:
    proof = Proof(at, contrast, move)
    # The note explains a cost, and praise has none.
    weighs_game = contrast.evaluation.for_score and move == contrast.worse
    score = proof.score_note() if weighs_game else NOTHING
    if not finding:
        return [*_without_a_concept(at, contrast, move), (score, CONTEXT)]
    sides = [(finding.merit, NEEDED), (finding.fault, OTHER_SIDE)]
    # A chance missed is told as the chance; harm done, as the harm.
    if move == contrast.worse and finding.stake is not Stake.LATER:
        sides = [(finding.fault, NEEDED), (finding.merit, NEEDED)]
    evidence = finding.proof(contrast) if finding.proof else proof.of(finding.stake)
    quotes_moon = finding.stake is Stake.THEIR_MOON and finding.concept != "house-rules"
    return [
        (finding.setting, SETTING),
        *sides,
        (_second_idea(at, finding, (contrast, *others)), CONTEXT),
        (proof.moon_price() if quotes_moon else NOTHING, CONTEXT),
        (NOTHING if finding.stake is Stake.THEIR_MOON else proof.threat(), EVIDENCE),
        (evidence if contrast.gap >= GOOD_BELOW else NOTHING, EVIDENCE),
        (NOTHING if finding.stake is Stake.GAME else score, CONTEXT),
    ]


def _second_idea(at: Situation, first: Finding, contrasts: Sequence[Contrast]) -> Text:
    """Another thing that the better move does, where that is a plan of its own."""
    if first.stake is Stake.GAME:
        # The score says why points matter here, but not how the cards lose them.
        causes = _borne_out(at, contrasts[0], 0, PART_AMOUNT)
        return next((cause.merit for cause in causes if cause.stake in IN_THE_CARDS), NOTHING)
    told = {claim for claim in first.merit.claims if claim.kind != "the"}
    for contrast in contrasts:
        for finding in _borne_out(at, contrast):
            is_new = not set(finding.merit.claims) & told
            if finding.is_a_plan and is_new and finding.concept != first.concept:
                words = finding.merit.words
                return Text(f"Also, {words[0].lower()}{words[1:]}", finding.merit.claims)
    return NOTHING


def _without_a_concept(at: Situation, contrast: Contrast, move: Move) -> list[Part]:
    verdict = chances.does_better(contrast.better, contrast.worse, contrast.gap < GOOD_BELOW)
    causes = lesser_causes(at, contrast, move)
    if any(text for text, _ in causes):
        return [(say("{}.", verdict), NEEDED), *causes]
    no_rule = say("{}, though no simple rule says why.", verdict)
    return [(no_rule, NEEDED), (what_is_good(at, contrast.better), CONTEXT)]


def lesser_causes(at: Situation, contrast: Contrast, move: Move) -> list[Part]:
    """What tells two moves apart when no concept explains most of the gap."""
    evidence = Proof(at, contrast, move).strongest()
    for part in _borne_out(at, contrast, PART_SHARE, PART_AMOUNT):
        return [(part.setting, CONTEXT), (part.fault, SETTING), (evidence, EVIDENCE)]
    cards = (*contrast.better, *contrast.worse)
    fact = NOTHING if at.role == "pass" else phrases.plain_difference(at, *cards)
    return [(fact, CONTEXT), (evidence, SETTING)]


def within_limit(parts: Iterable[Part]) -> Text:
    """The parts in order, leaving out those with the highest numbers until the rest fit."""
    kept = list(parts)
    while sum(text.length for text, _ in kept) > MOST_WORDS:
        kept.remove(max(reversed(kept), key=lambda part: part[1]))
    return sum((text for text, _ in kept), NOTHING)
