"""What a move has to do with the learner's earlier first tries."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from tutor.advisor.grades import Grade
from tutor.coach.verdict import Verdict


class PastTry(NamedTuple):
    """`turn` is None for a try in another round. Turn 0 is the pass."""

    concept: str
    grade: Grade
    helped: bool
    turn: int | None = None


class Echo(Enum):
    REPEATED = auto()
    FOUND = auto()


@dataclass(frozen=True)
class Recall:
    """`turn` is when the idea was last missed, or None if that was in another round."""

    echo: Echo
    turn: int | None


def recall(verdict: Verdict, past: Sequence[PastTry], is_unaided: bool) -> Recall | None:
    """`past` is oldest first. An idea is praised once, until it is missed again."""
    alike = [tried for tried in past if verdict.explained and tried.concept == verdict.concept]
    misses = [tried for tried in alike if not tried.grade.is_sound]
    if not misses:
        return None
    if not verdict.is_sound:
        return Recall(Echo.REPEATED, misses[-1].turn)
    latest = [tried for tried in alike if not (tried.helped and tried.grade.is_sound)][-1]
    is_found = is_unaided and not verdict.second_best and not latest.grade.is_sound
    return Recall(Echo.FOUND, latest.turn) if is_found else None
