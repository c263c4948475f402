"""A whole game: how accurate the play was, and the idea that cost most."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.coach.catalogue import CONCEPTS, Concept
from tutor.coach.review.hand_review import GradedMove, HandReview


@dataclass(frozen=True)
class CostlyIdea:
    """`slips` are the marked-down moves, each with the number of its hand, costliest first."""

    concept: Concept
    slips: tuple[tuple[int, GradedMove], ...]

    @property
    def loss(self) -> float:
        return sum(move.verdict.loss for _, move in self.slips)


@dataclass(frozen=True)
class Summary:
    choices: int
    sound: int
    mistakes: int
    second_tries: int
    ideas: tuple[CostlyIdea, ...]

    @property
    def accuracy(self) -> int | None:
        """The percentage of choices that were sound, rounded down so that 100 means all."""
        return 100 * self.sound // self.choices if self.choices else None


def summarise(reviews: Sequence[HandReview]) -> Summary:
    """Counts the moves that stand, as the reviews list them. Ideas are costliest first."""
    choices = [(at, move) for at, review in enumerate(reviews, 1) for move in review.choices]
    slips: dict[str, list[tuple[int, GradedMove]]] = defaultdict(list)
    for number, move in sorted(choices, key=lambda choice: -choice[1].verdict.loss):
        if move.verdict.explained and not move.verdict.is_sound:
            slips[move.verdict.concept].append((number, move))
    ideas = (CostlyIdea(CONCEPTS[slug], tuple(moves)) for slug, moves in slips.items())
    return Summary(
        choices=len(choices),
        sound=sum(move.verdict.is_sound for _, move in choices),
        mistakes=sum(move.verdict.is_mistake for _, move in choices),
        second_tries=sum(review.second_tries for review in reviews),
        ideas=tuple(sorted(ideas, key=lambda idea: -idea.loss)),
    )
