"""The grades, and the loss in points at which each begins. The search works hardest near these."""

from enum import StrEnum

GOOD_BELOW = 0.5
MISTAKE_FROM = 1.5
BLUNDER_FROM = 4.0
NOISE_ERRORS = 2.0
"""A loss within this many standard errors of nothing is still good."""
SURELY_SOUND_BELOW, SURELY_UNSOUND_FROM = 0.2, 1.0
"""Between these, other weights may grade a move either way, so a lesson or puzzle decides."""


class Grade(StrEnum):
    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_sound(self) -> bool:
        return self in (Grade.FORCED, Grade.BEST, Grade.GOOD)

    @property
    def is_mistake(self) -> bool:
        return self in MISTAKES


MISTAKES = (Grade.MISTAKE, Grade.BLUNDER)


def grade_of(loss: float, uncertainty: float) -> Grade:
    """For a move that was not forced."""
    if loss <= 0:
        return Grade.BEST
    if loss < GOOD_BELOW or loss <= NOISE_ERRORS * uncertainty:
        return Grade.GOOD
    if loss < MISTAKE_FROM:
        return Grade.INACCURACY
    return Grade.MISTAKE if loss < BLUNDER_FROM else Grade.BLUNDER
