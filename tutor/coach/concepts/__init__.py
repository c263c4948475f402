"""One small predicate for each way in which a concept can tell two moves apart.

Predicates read the view alone. Whether the playouts bear them out is for `reasons` to decide.
"""

from functools import lru_cache

from tutor.coach.concepts import (
    discarding,
    following,
    jack,
    leading,
    moon,
    passing,
    queen,
    score,
    voids,
)
from tutor.coach.finding import Finding, Swap
from tutor.coach.situation import Situation
from tutor.game.cards import Move
from tutor.game.view import View

PASSING = passing.PREDICATES + moon.PASSING + jack.PASSING
ANY_PLAY = queen.PREDICATES + moon.PLAYING + jack.PLAYING
PLAYING = {
    "lead": leading.PREDICATES + ANY_PLAY,
    "follow": following.PREDICATES + ANY_PLAY,
    "discard": discarding.PREDICATES + ANY_PLAY,
}
# The other ideas take a high card for a burden, which the jack is not.
FOR_THE_JACK = {*ANY_PLAY, *PASSING} - {
    passing.pass_the_danger,
    passing.keep_protected_card,
    passing.keep_low_cards,
}
AGAINST_THE_JACK = FOR_THE_JACK | {
    discarding.discard_the_queen,
    following.duck,
    following.players_behind,
    leading.dead_suit,
    voids.mind_the_void,
}


@lru_cache(maxsize=64)
def findings(at: Situation, better: Move, worse: Move) -> tuple[Finding, ...]:
    """Every way in which the facts could make `better` the better move."""
    swap = Swap(better, worse)

    def applies(predicate: object) -> bool:
        if any(map(at.is_jack, swap.give)):
            return predicate in FOR_THE_JACK
        return predicate in AGAINST_THE_JACK or not any(map(at.is_jack, swap.keep))

    if at.role == "pass":
        found = [fit(at, swap) for fit in filter(applies, PASSING)]
    else:
        found = [fit(at, better[0], worse[0]) for fit in filter(applies, PLAYING[at.role])]
    found += [fit(at, better, worse) for fit in score.PREDICATES]
    return tuple(filter(None, found))


def concepts_that_fit(view: View, better: Move, worse: Move) -> set[str]:
    """Without any search, so only a first sieve: the coach also asks the playouts."""
    return {finding.concept for finding in findings(Situation(view), better, worse)}
