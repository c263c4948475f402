"""One small predicate for each way in which a concept can tell two moves apart.

Predicates read the view alone. Whether the playouts bear them out is for `reasons` to decide.
"""

from functools import lru_cache

from tutor.coach.concepts import discarding, following, leading, moon, passing, queen, score
from tutor.coach.finding import Finding, Swap
from tutor.coach.situation import Situation
from tutor.game.cards import Move
from tutor.game.view import View

PASSING = passing.PREDICATES + moon.PASSING
ANY_PLAY = queen.PREDICATES + moon.PLAYING
PLAYING = {
    "lead": leading.PREDICATES + ANY_PLAY,
    "follow": following.PREDICATES + ANY_PLAY,
    "discard": discarding.PREDICATES + ANY_PLAY,
}


@lru_cache(maxsize=64)
def findings(at: Situation, better: Move, worse: Move) -> tuple[Finding, ...]:
    """Every way in which the facts could make `better` the better move."""
    if at.role == "pass":
        found = [predicate(at, Swap(better, worse)) for predicate in PASSING]
    else:
        found = [predicate(at, better[0], worse[0]) for predicate in PLAYING[at.role]]
    found += [predicate(at, better, worse) for predicate in score.PREDICATES]
    return tuple(filter(None, found))


def concepts_that_fit(view: View, better: Move, worse: Move) -> set[str]:
    """Without any search, so only a first sieve: the coach also asks the playouts."""
    return {finding.concept for finding in findings(Situation(view), better, worse)}
