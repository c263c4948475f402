"""A theme's puzzles, shared out over numbered sheets."""

import math

from tutor.coach.catalogue import CONCEPTS
from tutor.course.puzzles import MOON_TRY, Puzzle, shipped_puzzles

PUZZLES_A_SHEET = 6


def puzzle_sheets(theme: str) -> list[list[Puzzle]]:
    """Each puzzle is on one sheet, and each sheet runs from easy to hard."""
    puzzles = [puzzle for puzzle in shipped_puzzles().values() if _fits(puzzle, theme)]
    puzzles.sort(key=lambda puzzle: (puzzle.rating, puzzle.id))
    count = math.ceil(len(puzzles) / PUZZLES_A_SHEET)
    return [puzzles[start::count] for start in range(count)]


def _fits(puzzle: Puzzle, theme: str) -> bool:
    """A mixed sheet leaves out what a newcomer's own puzzles do."""
    if theme:
        return theme in puzzle.themes
    return puzzle.concept != MOON_TRY and not CONCEPTS[puzzle.concept].needs_jack
