"""From a move's loss to its grade."""

from tutor.advisor.grades import BLUNDER_FROM, GOOD_BELOW, MISTAKE_FROM, NOISE_ERRORS


def grade_of(loss: float, uncertainty: float) -> str:
    """For a move that was not forced."""
    if loss <= 0:
        return "best"
    if loss < GOOD_BELOW or loss <= NOISE_ERRORS * uncertainty:
        return "good"
    if loss < MISTAKE_FROM:
        return "inaccuracy"
    return "mistake" if loss < BLUNDER_FROM else "blunder"
