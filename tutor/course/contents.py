"""What a course holds: units of lessons and tests, the glossary and the reference pages."""

from dataclasses import dataclass, field
from itertools import pairwise

from tutor.course.glossary import Term
from tutor.course.lesson import UNITS, Lesson
from tutor.course.markup import Block
from tutor.course.source import Fault, Table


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
