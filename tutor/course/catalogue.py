"""A whole course, read from a folder: lessons, tests, the glossary and the reference pages."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from tutor.course.glossary import Term, read_glossary
from tutor.course.lesson import UNITS, Lesson
from tutor.course.markup import Block, blocks_of
from tutor.course.parsing import read_lesson
from tutor.course.source import Fault, Table, read_front_matter
from tutor.paths import resource_folder

GLOSSARY = "glossary"

T = TypeVar("T")


@dataclass(frozen=True)
class Page:
    table: Table
    title: str
    summary: str
    blocks: tuple[Block, ...]


@dataclass
class Course:
    """`lessons` are in course order. A file that cannot be read is left out, and in `faults`."""

    units: dict[str, str] = field(default_factory=UNITS.copy)
    lessons: dict[str, Lesson] = field(default_factory=dict)
    tests: dict[str, Lesson] = field(default_factory=dict)
    pages: dict[str, Page] = field(default_factory=dict)
    glossary: dict[str, Term] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    @property
    def everything(self) -> list[Lesson]:
        return [*self.lessons.values(), *self.tests.values()]

    def in_unit(self, unit: str) -> list[Lesson]:
        """The lessons of a unit, and then its test."""
        return [lesson for lesson in self.everything if lesson.unit == unit]

    @property
    def sequence(self) -> list[Lesson]:
        return [lesson for unit in self.units for lesson in self.in_unit(unit)]

    def after(self, lesson: Lesson) -> Lesson | None:
        """The course never leads on into a teacher's own units."""
        pairs = pairwise(each for each in self.sequence if each.is_own == lesson.is_own)
        return next((later for earlier, later in pairs if earlier is lesson), None)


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
def shipped_course() -> Course:
    course = read_course(resource_folder("lessons"))
    for fault in course.faults:
        logging.getLogger(__name__).warning("Left out of the course: %s", fault)
    return course
