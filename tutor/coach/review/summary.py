"""A whole game: how accurate the play was, and the idea that cost most."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.coach.catalogue import CONCEPTS, Concept
from tutor.coach.review.choices import Tally, Try
from tutor.coach.review.hand_review import HandReview
from tutor.coach.verdict import Verdict


class Slip(NamedTuple):
    """A marked-down choice. It has the coach's verdict only if the move stands."""

    hand_number: int
    tried: Try
    verdict: Verdict | None


@dataclass(frozen=True)
class CostlyIdea:
    """`slips` are costliest first."""

    concept: Concept
    slips: tuple[Slip, ...]

    @property
    def tally(self) -> Tally:
        return Tally.of(slip.tried for slip in self.slips)


@dataclass(frozen=True)
class Summary:
    tally: Tally
    second_tries: int
    ideas: tuple[CostlyIdea, ...]


def summarise(reviews: Sequence[HandReview]) -> Summary:
    """Ideas are costliest first."""
    slips: dict[str, list[Slip]] = defaultdict(list)
    for number, review in enumerate(reviews, 1):
        verdicts = {move.as_try: move.verdict for move in review.moves}
        for tried in review.first_tries:
            if tried.concept in CONCEPTS and not tried.grade.is_sound:
                slips[tried.concept].append(Slip(number, tried, verdicts.get(tried)))
    ideas = (
        CostlyIdea(CONCEPTS[slug], tuple(sorted(found, key=lambda slip: -slip.tried.cost)))
        for slug, found in slips.items()
    )
    return Summary(
        Tally.of(tried for review in reviews for tried in review.first_tries),
        sum(len(review.given_up) for review in reviews),
        tuple(sorted(ideas, key=lambda idea: (-idea.tally.cost, -len(idea.slips)))),
    )
