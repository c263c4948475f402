"""The puzzles that ship with the package, one JSON object a line."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tutor.coach.catalogue import CONCEPTS
from tutor.course.catalogue import site_course
from tutor.game.cards import Move
from tutor.game.view import View
from tutor.game.view_parsing import parse_view

PUZZLE_FILE = Path(__file__).with_name("puzzles.jsonl")
MOON_TRY = "shoot-the-moon"
# Ids are stored, so any other rule is part of one only where it is changed.
RULES_IN_EVERY_ID = (
    "pass_order",
    "queen_breaks_hearts",
    "queen_lead_needs_broken_hearts",
    "moon",
    "target",
    "tie",
)


def position_id(view: View) -> str:
    """Follows from the position alone, so it stays the same when a puzzle is labelled again."""
    rules = {name: getattr(view.rules, name) for name in RULES_IN_EVERY_ID} | view.rules.changes()
    position = view.to_json() | {"rules": rules}
    return hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Puzzle:
    """`answers` are the sound moves, the advice first, and `trap` is a tempting mistake.

    They and `reason` record what was confirmed. The live coach grades a learner's move.
    `lesson` is the expert lesson whose idea solves it, if any.
    """

    id: str
    concept: str
    rating: int
    answers: tuple[Move, ...]
    trap: Move
    reason: str
    advisor_version: str
    position: dict[str, Any]
    lesson: str = ""

    @property
    def themes(self) -> tuple[str, ...]:
        return (self.concept, self.lesson) if self.lesson else (self.concept,)

    @property
    def view(self) -> View:
        return parse_view(self.position)


def read_puzzles(path: Path) -> dict[str, Puzzle]:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return {
        row["id"]: Puzzle(
            **row | {"answers": tuple(map(tuple, row["answers"])), "trap": tuple(row["trap"])}
        )
        for row in rows
    }


def write_puzzles(puzzles: Iterable[Puzzle], path: Path) -> None:
    rows = (
        {key: value for key, value in asdict(puzzle).items() if value or key != "lesson"}
        for puzzle in sorted(puzzles, key=lambda puzzle: (puzzle.concept, puzzle.id))
    )
    lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) + "\n" for row in rows)
    path.write_text("".join(lines), encoding="utf-8", newline="\n")


@cache
def shipped_puzzles() -> dict[str, Puzzle]:
    return read_puzzles(PUZZLE_FILE)


@cache
def theme_names() -> dict[str, str]:
    """A theme is one of the coach's concepts, or a lesson that has puzzles of its own."""
    taught = {puzzle.lesson for puzzle in shipped_puzzles().values()}
    lessons = site_course().lessons
    return {slug: concept.name for slug, concept in CONCEPTS.items()} | {
        slug: lesson.title for slug, lesson in lessons.items() if slug in taught
    }
