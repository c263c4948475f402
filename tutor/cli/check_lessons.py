"""`hearts-tutor check-lessons`: prove every exercise of a course."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.cli import Commands
from tutor.english import counted
from tutor.errors import BadInput
from tutor.paths import resource_folder

if TYPE_CHECKING:
    from tutor.course.contents import Course


def register(commands: Commands) -> None:
    parser = commands.add_parser("check-lessons", help="prove every exercise of the lessons")
    parser.add_argument(
        "path",
        nargs="?",
        type=Path,
        metavar="DIR",
        help="a folder of lessons, or one lesson file (default: your own, or else those that ship)",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tutor.coach.coach import Coach
    from tutor.course.checking import course_faults
    from tutor.course.own_lessons import own_folder

    path = args.path or own_folder() or resource_folder("lessons")
    course, beside = _read(path)
    if not course.everything and not course.faults:
        raise BadInput("no_lessons", f"There are no lessons (*.md) in {path}.")
    faults = 0
    for fault in course_faults(course, Coach().advise, beside):
        print(fault, flush=True)
        faults += 1
    exercises = sum(len(lesson.exercises) for lesson in course.everything)
    print(
        f"{counted(len(course.lessons), 'lesson')}, {counted(len(course.tests), 'test')}, "
        f"{counted(exercises, 'exercise')}: {counted(faults, 'fault')}."
    )
    return 1 if faults else 0


def _read(path: Path) -> tuple["Course", "Course | None"]:
    """What is to be proved and, for one of a teacher's own files, the rest of its folder."""
    from tutor.course.catalogue import read_course, read_lone_lesson
    from tutor.course.own_lessons import is_own, read_own_course, read_own_file

    if not is_own(path):
        return read_lone_lesson(path) if path.is_file() else read_course(path), None
    return read_own_file(path) if path.is_file() else (read_own_course(path), None)
