"""What a sound pass does: a finding for each of its cards, and one for what it keeps."""

from tutor.advisor.players import GOOD_PLAYERS
from tutor.coach.concepts import Ideas
from tutor.coach.concepts.point import Point
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.judging.weighing import ORDINARY
from tutor.game.cards import Card

WORTH_KEEPING = 6.0


def purposes_of(
    ideas: Ideas, contrast: Contrast, for_moon: bool
) -> tuple[list[Point], Point | None]:
    """Of the contrast's better move, the weightiest first."""
    merits = sorted(ideas.of(contrast.better).merits, key=lambda point: -point.weight)
    merits = [point for point in merits if not point.is_remote]
    if for_moon:
        return [point for point in merits if point.stake is Stake.OWN_MOON], None
    merits = [point for point in merits if not point.support]
    # Weaker players never try for a moon, so spoiling one is the last thing to say of a card.
    if contrast.evaluation.players is not GOOD_PLAYERS:
        merits.sort(key=lambda point: point.stake not in (*ORDINARY, Stake.JACK))
    purposes: list[Point] = []
    told: set[Card] = set()
    for point in merits:
        if point.cards and not told.issuperset(point.cards):
            purposes.append(point)
            told.update(point.cards)
    return purposes, next((point for point in merits if not point.cards), None)
