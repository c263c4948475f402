"""Every table. A change here needs a migration in ../migrations/versions."""

from tutor.learners.models.course import ExerciseProgress, LessonProgress
from tutor.learners.models.games import Decision, FirstTry, Game, StoredHand
from tutor.learners.models.people import Account, FailedGuesses, Learner, SiteSecret
from tutor.learners.models.training import Attempt, Drill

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
