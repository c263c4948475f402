"""Merging all but games: lessons, tests, drills and first tries."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import UniqueConstraint, select

from tutor.course.catalogue import site_course
from tutor.store.database import db
from tutor.store.models import Attempt, ExerciseProgress, Learner, SetAnswer
from tutor.study.lessons import exercises_tried, mark_finished_lessons

NEVER_FALL = ("updated_at", "attempts", "visits")


class RowMerger:
    """Takes the rows of one other device, in any order, and then must be told to `finish`."""

    def __init__(self, learner: Learner, is_from_file: bool = False) -> None:
        self._learner, self._course = learner, site_course()
        self._is_from_file = is_from_file
        self._sittings: dict[str, dict[str, ExerciseProgress]] = defaultdict(dict)

    def add(self, row: Any) -> None:
        test = isinstance(row, ExerciseProgress) and self._course.tests.get(row.lesson)
        if test and row.exercise in test.exercises:
            self._sittings[test.slug][row.exercise] = row
        else:
            _merge_row(self._learner, row, self._is_from_file)

    def finish(self) -> None:
        """A test keeps one whole sitting, since a mix would give a mark that nobody earned."""
        for slug, theirs in self._sittings.items():
            ours = exercises_tried(self._learner, self._course.tests[slug]).values()
            if not ours or _standing(theirs.values()) > _standing(ours):
                for row in ours:
                    db.session.delete(row)
                db.session.flush()
                for row in theirs.values():
                    _merge_row(self._learner, row)
        mark_finished_lessons(self._course, self._learner)


def _standing(sitting: Collection[ExerciseProgress]) -> tuple[int, datetime]:
    return len(sitting), max(row.updated_at for row in sitting)


def _merge_row(learner: Learner, row: Any, is_from_file: bool = False) -> None:
    """Of two rows with one key the later wins, or of two first tries the earlier.

    Whichever wins, no count falls, and nothing that was solved or finished stops being so.
    A file can be edited, so it replaces no answer to set work.
    """
    model: Any = type(row)
    unique = next(c for c in model.__table__.constraints if isinstance(c, UniqueConstraint))
    columns = (c for c in model.__table__.columns if not (c.primary_key or c.foreign_keys))
    values = {column.name: getattr(row, column.name) for column in columns}
    key = {column.name: values.get(column.name, learner.id) for column in unique.columns}
    kept = db.session.scalar(select(model).filter_by(**key))
    if kept is None:
        db.session.add(model(learner_id=learner.id, **values))
        return
    if model is SetAnswer and is_from_file:
        return
    is_try = model in (Attempt, SetAnswer)
    wins = row.made_at < kept.made_at if is_try else row.updated_at > kept.updated_at
    if model is ExerciseProgress:
        values["right_first_time"] = kept.right_first_time = min(
            (kept, row), key=lambda each: each.solved_at or each.updated_at
        ).right_first_time
    for name, value in values.items():
        if name in NEVER_FALL:
            setattr(kept, name, max(value, getattr(kept, name)))
        elif value is not None and (wins or getattr(kept, name) is None):
            setattr(kept, name, value)
