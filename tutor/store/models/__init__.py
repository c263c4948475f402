"""Every table. A change here needs a migration in ../migrations/versions."""

from tutor.store.models.course import ExerciseProgress, LessonProgress
from tutor.store.models.games import Decision, FirstTry, Game, StoredHand
from tutor.store.models.people import Account, FailedGuesses, Learner, SiteSecret
from tutor.store.models.training import Attempt, Drill

__all__ = [
    "Account",
    "Attempt",
    "Decision",
    "Drill",
    "ExerciseProgress",
    "FailedGuesses",
    "FirstTry",
    "Game",
    "Learner",
    "LessonProgress",
    "SiteSecret",
    "StoredHand",
]
