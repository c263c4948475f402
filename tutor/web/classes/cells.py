"""A pupil's standing in a task, in the few words that a cell of the grid has room for."""

from functools import lru_cache
from typing import Literal, NamedTuple

from tutor.english import counted
from tutor.people.classes.standings import Standing
from tutor.store.models import TaskKind

KIND_NAMES = {
    TaskKind.DEAL: "Deal",
    TaskKind.LESSON: "Lesson",
    TaskKind.PUZZLES: "Puzzles",
    TaskKind.POSITION: "Position",
}


class Cell(NamedTuple):
    """`missed` is done, but with something to talk about."""

    state: Literal["new", "begun", "stuck", "done", "missed"]
    text: str
    detail: str = ""


NOT_BEGUN = Cell("new", "Not started")


@lru_cache(maxsize=4096)
def cell_of(kind: TaskKind, standing: Standing | None) -> Cell:
    if standing is None:
        return NOT_BEGUN
    _, is_stuck, step, steps, score, mistakes, shot_moon = standing
    if not standing.is_done:
        place = f"{step} of {steps} done"
        if kind is TaskKind.DEAL:
            place = f"Trick {step}" if step else "The pass"
        return Cell("stuck", place, "may be stuck") if is_stuck else Cell("begun", place)
    assert score is not None
    if kind is TaskKind.DEAL:
        text = "A moon" if shot_moon else counted(score, "point")
        detail = counted(mistakes, "mistake") if mistakes else "no mistakes"
        return Cell("missed" if mistakes else "done", text, detail)
    if kind is TaskKind.POSITION:
        return Cell("done", "Right") if score else Cell("missed", "Missed")
    state: Literal["done", "missed"] = "missed" if 2 * score < steps else "done"
    return Cell(state, f"{score} of {steps} right", "at the first try")
