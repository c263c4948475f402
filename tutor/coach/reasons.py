"""From two moves and the evidence between them to a few true sentences."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.coach.catalogue import CONCEPTS, GENERAL
from tutor.coach.claims import chances
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.concepts import findings
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.familiar_tips import tip_followed
from tutor.coach.finding import Finding
from tutor.coach.proof import Proof
from tutor.coach.situation import Situation
from tutor.game.cards import Move

MOST_WORDS = 60
MOST_SHORT_WORDS = 14
LEAST_SHARE = 0.35
SHOOTING = 0.35
"""From this chance of one's own moon, the ordinary ideas are upside down."""


@dataclass(frozen=True)
class Reason:
    concept: str
    text: Text
    short: str
    versus: Move = ()
    follows_tip: bool = False


def best_finding(at: Situation, contrast: Contrast) -> Finding | None:
    """Of the findings that the playouts bear out, the one that explains most of the gap."""
    shooting = contrast.good.own_moon >= SHOOTING
    borne_out = [
        finding
        for finding in findings(at, contrast.better, contrast.worse)
        if contrast.share(finding.stake) >= LEAST_SHARE
        and (not shooting or finding.stake in (Stake.OWN_MOON, Stake.GAME))
        and (not finding.expects or finding.expects(contrast))
    ]
    return max(borne_out, key=lambda f: f.weight * contrast.share(f.stake), default=None)


def explain(
    at: Situation, contrast: Contrast, finding: Finding | None, move: Move, after: Text = NOTHING
) -> Reason:
    """The reason for `move`, which is one side of the contrast. `after` is always said last."""
    praised = move == contrast.better
    versus = contrast.worse if praised else contrast.better
    proof = Proof(at, contrast, move)
    verdict = say("{}.", chances.does_better(contrast.better, contrast.worse))
    tip = NOTHING
    if not praised and not after:
        shoots = bool(finding and finding.stake is Stake.OWN_MOON)
        if followed := tip_followed(at, move, versus, shoots):
            tip = say(f"{followed} is usually right, but not here.")
    score = proof.score_note() if contrast.evaluation.for_score else NOTHING
    if not finding:
        text = within_limit(
            [(tip, 0), (verdict, 0), (proof.strongest(), 1), (score, 2), (after, 0)]
        )
        return Reason(GENERAL, text, verdict.words, versus, bool(tip))
    first, second = (finding.merit, finding.fault)[:: 1 if praised else -1]
    parts = [
        (tip, 0),
        (finding.setting, 1),
        (first, 0),
        (second, 1 if praised else 0),
        (finding.proof(contrast) if finding.proof else proof.of(finding.stake), 3),
        (proof.moon_price() if _quotes_moon(finding) else NOTHING, 2),
        (NOTHING if finding.stake is Stake.GAME else score, 2),
        (after, 0),
    ]
    return Reason(
        finding.concept, within_limit(parts), _short(finding, contrast, praised), versus, bool(tip)
    )


def within_limit(parts: Iterable[tuple[Text, int]]) -> Text:
    """The parts in order, leaving out those with the highest numbers until the rest fit."""
    kept = list(parts)
    while sum(text.length for text, _ in kept) > MOST_WORDS:
        kept.remove(max(reversed(kept), key=lambda part: part[1]))
    return sum((text for text, _ in kept), NOTHING)


def _quotes_moon(finding: Finding) -> bool:
    return finding.stake is Stake.THEIR_MOON and finding.concept != "house-rules"


def _short(finding: Finding, contrast: Contrast, praised: bool) -> str:
    """The idea's name, and for a move that missed it, what to do instead."""
    name = CONCEPTS[finding.concept].name
    if praised:
        return f"{name}."
    return f"{name}: {chances.instead(contrast.better, contrast.worse).words}."
