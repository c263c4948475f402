"""Telling the learner which players the coach's figures are true of."""

from tutor.game.levels import GOOD, TABLES


def table_note(opponents: str) -> str:
    if opponents == GOOD:
        return "The coach assumes that the others are good players."
    return (
        f"The coach's chances are for a table of {TABLES[opponents]}. "
        "A move that is sound against good players is never marked down."
    )
