"""`hearts-tutor check-lessons`: prove every exercise of a course."""

import argparse
from pathlib import Path

from tutor.cli import Commands
from tutor.english import counted
from tutor.errors import BadInput
from tutor.paths import resource_folder


def register(commands: Commands) -> None:
    parser = commands.add_parser("check-lessons", help="prove every exercise of the lessons")
    parser.add_argument(
        "path",
        nargs="?",
        type=Path,
        default=resource_folder("lessons"),
        metavar="DIR",
        help="a folder of lessons, or one lesson file (default: the lessons that ship)",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tutor.coach.coach import Coach
    from tutor.course.catalogue import read_course, read_lone_lesson
    from tutor.course.checking import course_faults

    course = read_lone_lesson(args.path) if args.path.is_file() else read_course(args.path)
    if not course.everything and not course.faults:
        raise BadInput("no_lessons", f"There are no lessons (*.md) in {args.path}.")
    faults = 0
    for fault in course_faults(course, Coach().advise):
        print(fault, flush=True)
        faults += 1
    exercises = sum(len(lesson.exercises) for lesson in course.everything)
    print(
        f"{counted(len(course.lessons), 'lesson')}, {counted(len(course.tests), 'test')}, "
        f"{counted(exercises, 'exercise')}: {counted(faults, 'fault')}."
    )
    return 1 if faults else 0
