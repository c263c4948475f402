"""Reading a course from its folder, and the one that the site serves."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from tutor.course.contents import Course, Page
from tutor.course.glossary import read_glossary
from tutor.course.lesson import UNITS
from tutor.course.markup import blocks_of
from tutor.course.own_lessons import own_course, own_folder
from tutor.course.parsing import read_lesson
from tutor.course.source import Fault, read_front_matter
from tutor.paths import resource_folder

GLOSSARY = "glossary"

T = TypeVar("T")


def read_course(folder: Path) -> Course:
    course = Course()

    def read_all(pattern: str, read: Callable[[Path], T]) -> Iterator[tuple[str, T]]:
        for path in sorted(folder.glob(pattern)):
            try:
                yield path.stem, read(path)
            except Fault as fault:
                course.faults.append(fault)

    units = list(UNITS)
    lessons = read_all("*.md", read_lesson)
    course.lessons = dict(sorted(lessons, key=lambda at: (units.index(at[1].unit), at[1].order)))
    course.tests = dict(read_all("tests/*.md", lambda path: read_lesson(path, is_test=True)))
    course.pages = dict(read_all("pages/*.md", _read_page))
    course.glossary = dict(read_all("reference/glossary.md", read_glossary)).get(GLOSSARY, {})
    return course


def read_lone_lesson(path: Path) -> Course:
    """A course of one file. Raises a Fault."""
    if path.parent.name == "tests":
        return Course(tests={path.stem: read_lesson(path, is_test=True)})
    return Course(lessons={path.stem: read_lesson(path)})


def _read_page(path: Path) -> Page:
    table = read_front_matter(path)
    table.allow("title", "summary")
    title, summary = table.get("title", str), table.get("summary", str)
    return Page(table, title, summary, blocks_of(table.source.body, table))


@cache
def built_in_course() -> Course:
    course = read_course(resource_folder("lessons"))
    for fault in course.faults:
        logging.getLogger(__name__).warning("Left out of the course: %s", fault)
    return course


def site_course() -> Course:
    """All that the site serves: the built-in course, and then a teacher's own units."""
    return _with_own_units(own_folder())


@cache
def _with_own_units(folder: Path | None) -> Course:
    course = built_in_course()
    if folder is None:
        return course
    own = own_course(folder)
    return replace(
        course,
        units=course.units | own.units,
        lessons=course.lessons | own.lessons,
        tests=course.tests | own.tests,
    )
