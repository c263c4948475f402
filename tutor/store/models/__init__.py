"""Every table. A change here needs a migration in ../migrations/versions."""

from typing import Any

from tutor.store.models.classes import Classroom, Member, SetAnswer, SetTask, TaskKind
from tutor.store.models.course import ExerciseProgress, LessonProgress
from tutor.store.models.games import Decision, FirstTry, Game, StoredHand
from tutor.store.models.people import Account, FailedGuesses, Learner, SignedOutDevice, SiteSecret
from tutor.store.models.training import Attempt, DailySet, Drill

PROGRESS_TABLES: dict[str, Any] = {
    model.__tablename__: model
    for model in (Attempt, DailySet, Drill, ExerciseProgress, LessonProgress, SetAnswer)
}
"""A learner's tables besides games and classes. Their rows stand alone, each with a unique key."""

__all__ = [
    "PROGRESS_TABLES",
    "Account",
    "Attempt",
    "Classroom",
    "DailySet",
    "Decision",
    "Drill",
    "ExerciseProgress",
    "FailedGuesses",
    "FirstTry",
    "Game",
    "Learner",
    "LessonProgress",
    "Member",
    "SetAnswer",
    "SetTask",
    "SignedOutDevice",
    "SiteSecret",
    "StoredHand",
    "TaskKind",
]
