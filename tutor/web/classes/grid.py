"""Pupils by tasks, for the teacher's page and as a spreadsheet."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.people.classes.standings import Standing, standings
from tutor.store.models import Member, SetTask, TaskKind
from tutor.web.classes.cells import Cell, cell_of
from tutor.web.context import now


@dataclass(frozen=True)
class Grid:
    """`rows` has, for each pupil, their standing in each task."""

    pupils: Sequence[Member]
    tasks: Sequence[SetTask]
    rows: list[list[Standing | None]]

    @classmethod
    def of(cls, pupils: Sequence[Member], tasks: Sequence[SetTask]) -> "Grid":
        found, ids = standings(pupils, tasks, now()), [task.id for task in tasks]
        learners = (pupil.learner_id for pupil in pupils)
        return cls(pupils, tasks, [[found.get((by, at)) for at in ids] for by in learners])

    def cells(self) -> Iterator[tuple[Member, list[Cell]]]:
        kinds = [task.kind for task in self.tasks]
        for pupil, row in zip(self.pupils, self.rows, strict=True):
            yield pupil, list(map(cell_of, kinds, row))

    def count_done(self, column: int) -> int:
        return sum(bool((standing := row[column]) and standing.is_done) for row in self.rows)

    def stuck(self) -> Iterator[tuple[Member, SetTask, Cell]]:
        """Each such pupil once, with the latest task in which they are."""
        for pupil, row in zip(self.pupils, self.rows, strict=True):
            if found := [at for at, standing in enumerate(row) if standing and standing.is_stuck]:
                task = self.tasks[found[-1]]
                yield pupil, task, cell_of(task.kind, row[found[-1]])


def as_csv(grid: Grid) -> bytes:
    """A row for each pupil. Excel needs the byte order mark to read it as UTF-8."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    heads = (f"{task.title}: {name}" for task in grid.tasks for name in _figures(task, None))
    writer.writerow(map(_as_text, ["Pupil", *heads]))
    for pupil, row in zip(grid.pupils, grid.rows, strict=True):
        figures = (value for each in map(_figures, grid.tasks, row) for value in each.values())
        writer.writerow([_as_text(pupil.nickname), *figures])
    return file.getvalue().encode("utf-8-sig")


def _figures(task: SetTask, standing: Standing | None) -> dict[str, str | int | None]:
    status = "not started" if standing is None else "done" if standing.is_done else "begun"
    score = standing.score if standing else None
    if task.kind is TaskKind.DEAL:
        mistakes = standing.mistakes if standing and standing.is_done else None
        return {"status": status, "points": score, "mistakes": mistakes}
    out_of = standing.steps if standing else None
    return {"status": status, "right at the first try": score, "out of": out_of}


def _as_text(typed: str) -> str:
    """Unless it begins with a letter, a spreadsheet may take it for a formula, number or date."""
    return typed if typed[0].isalpha() else f"'{typed}"
