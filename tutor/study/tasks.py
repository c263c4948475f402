"""Which position a learner practises next."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from tutor.coach.catalogue import CONCEPTS
from tutor.course.puzzles import MOON_TRY, Puzzle, position_id, shipped_puzzles, theme_names
from tutor.errors import NotFound, quoted
from tutor.game.cards import Move
from tutor.game.levels import USUAL_TERMS, Terms, parse_opponents
from tutor.game.view import View
from tutor.game.view_parsing import parse_view
from tutor.store.models import Drill, Learner
from tutor.store.settings import settings_of
from tutor.study.attempts import (
    MISTAKE,
    PUZZLE,
    current_rating,
    puzzles_seen,
    rating_history,
    steady_chance,
)
from tutor.study.drills import all_drills, due_drills
from tutor.study.lessons import has_moon_limit
from tutor.study.progress.mastery import weak_concepts

NEAREST_PUZZLES = 5
# Puzzles this far below the rating are solved about two times in three.
EASE = 100


@dataclass(frozen=True)
class Task:
    """A position to solve. `drill` is the idea that it was set for, if one had come back."""

    kind: str
    id: str
    concept: str
    view: View
    terms: Terms = USUAL_TERMS
    puzzle: Puzzle | None = None
    drill: Drill | None = None
    is_weak_spot: bool = False

    @classmethod
    def of_puzzle(cls, puzzle: Puzzle, drill: Drill | None = None, weak: bool = False) -> Self:
        return cls(PUZZLE, puzzle.id, puzzle.concept, puzzle.view, USUAL_TERMS, puzzle, drill, weak)

    @classmethod
    def of_mistake(cls, drill: Drill) -> Self:
        view = parse_view(drill.view)
        terms = Terms(drill.moon_limit, parse_opponents(drill.view.get("opponents")))
        return cls(MISTAKE, position_id(view), drill.concept, view, terms, drill=drill)

    @property
    def trap(self) -> Move:
        """The learner's own mistake, or the puzzle's tempting one."""
        if self.puzzle:
            return self.puzzle.trap
        return tuple(self.drill.cards.split()) if self.drill else ()


def checked_theme(theme: str) -> str:
    if theme not in theme_names():
        raise NotFound("unknown_theme", f"There is no theme called {quoted(theme)}.")
    return theme


def find_task(learner: Learner | None, kind: str, task_id: str, for_drill: bool) -> Task:
    """A task that was set earlier. Raises NotFound if it has gone since."""
    drills = all_drills(learner)
    if kind == PUZZLE and (puzzle := shipped_puzzles().get(task_id)):
        drill = next((d for d in drills if for_drill and d.concept == puzzle.concept), None)
        return Task.of_puzzle(puzzle, drill)
    for task in map(Task.of_mistake, drills if kind == MISTAKE else ()):
        if task.id == task_id:
            return task
    raise NotFound("unknown_task", "This position is no longer in your practice. Try the next one.")


def puzzle_task(learner: Learner | None, theme: str | None) -> Task | None:
    puzzle = _pick_puzzle(learner, theme and checked_theme(theme))
    return Task.of_puzzle(puzzle) if puzzle else None


def mistake_task(learner: Learner | None, now: datetime) -> Task | None:
    """What is due, then mistakes that the learner has not met again yet."""
    if due := due_drills(learner, now):
        return _drill_task(learner, due[0])
    return next((Task.of_mistake(drill) for drill in all_drills(learner) if drill.waiting), None)


def daily_task(learner: Learner | None, now: datetime) -> Task | None:
    """What is due, then the weakest idea, then whatever suits the rating."""
    if due := due_drills(learner, now):
        return _drill_task(learner, due[0])
    for concept in ideas_to_work_on(learner):
        puzzle = _pick_puzzle(learner, concept)
        if puzzle and puzzle.id not in puzzles_seen(learner):
            return Task.of_puzzle(puzzle, weak=True)
    return puzzle_task(learner, None)


def ideas_to_work_on(learner: Learner | None) -> list[str]:
    """Weakest first."""
    left_out = _left_out(learner)
    return [c for c in weak_concepts(learner) if c not in left_out]


def _drill_task(learner: Learner | None, drill: Drill) -> Task:
    """The mistake itself comes back once. After that it is the same idea in a new position."""
    puzzle = None if drill.waiting else _pick_puzzle(learner, drill.concept)
    return Task.of_puzzle(puzzle, drill) if puzzle else Task.of_mistake(drill)


def _left_out(learner: Learner | None) -> set[str]:
    """Unless they choose that theme, beginners get no moon, and only its players get the jack."""
    plays_jack = settings_of(learner).rules.jack_of_diamonds
    jack = {slug for slug, concept in CONCEPTS.items() if concept.needs_jack and not plays_jack}
    return jack | {MOON_TRY} if has_moon_limit(learner) else jack


def _pick_puzzle(learner: Learner | None, theme: str | None) -> Puzzle | None:
    """A new puzzle near the learner's rating, or else the one seen longest ago."""
    left_out = _left_out(learner)
    puzzles = [
        puzzle
        for puzzle in shipped_puzzles().values()
        if (theme in puzzle.themes if theme else puzzle.concept not in left_out)
    ]
    seen = puzzles_seen(learner)
    if new := [puzzle for puzzle in puzzles if puzzle.id not in seen]:
        aim = current_rating(rating_history(learner)) - EASE
        rng = steady_chance(learner, PUZZLE)
        rng.shuffle(new)
        new.sort(key=lambda puzzle: abs(puzzle.rating - aim))
        return rng.choice(new[:NEAREST_PUZZLES])
    return min(puzzles, key=lambda puzzle: seen[puzzle.id], default=None)
