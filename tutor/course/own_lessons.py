"""A teacher's own lessons: the folder that a setting names, in units beside the course's.

Every name from that folder gets a prefix, so none can meet one that ships, now or in a later
release.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from markdown.extensions.toc import slugify, slugify_unicode

from tutor.course.contents import Course
from tutor.course.lesson import OWN, UNITS, Lesson
from tutor.course.parsing import NAME_LIMIT, lesson_in
from tutor.course.source import Fault, Table, read_front_matter
from tutor.errors import quoted
from tutor.paths import resource_folder

LESSONS_FOLDER = "HEARTS_TUTOR_LESSONS"
MOST_FILES = 200
# Notepad adds ".txt" to a name, and Windows then hides it.
ENDINGS = (".md", ".txt")
TESTS = "tests"


def own_folder() -> Path | None:
    # The Windows prompt keeps the quotes round a value.
    chosen = os.environ.get(LESSONS_FOLDER, "").strip().strip('"')
    return Path(os.path.expanduser(chosen)) if chosen else None  # noqa: PTH111 (it never raises)


@cache
def own_course(folder: Path) -> Course:
    """As it was when first asked for."""
    return read_own_course(folder)


def read_own_course(folder: Path) -> Course:
    """Raises nothing: a file or a folder that cannot be read is in `faults`."""
    try:
        files = _lesson_files(folder)
    except OSError as error:
        problem = f"The folder of lessons cannot be read: {error.strerror}."
        return Course(units={}, faults=[Fault(folder, None, problem)])
    found: dict[str, Lesson] = {}
    faults = []
    for path in files[:MOST_FILES]:
        try:
            lesson = _read_own_lesson(path, is_test=path.parent != folder)
            if twin := found.get(lesson.slug):
                other = twin.table.source.path.relative_to(folder)
                raise Fault(path, None, f"Its name is too like that of {other}. Rename one.")
            found[lesson.slug] = lesson
        except Fault as fault:
            faults.append(fault)
    if left_out := files[MOST_FILES:]:
        problem = f"Only {MOST_FILES} files are read, so this and any later ones are left out."
        faults.append(Fault(left_out[0], None, problem))
    return _in_units(found.values(), faults)


def _lesson_files(folder: Path) -> list[Path]:
    """Without the hidden files that editors and file managers leave beside a document."""
    places = [folder, folder / TESTS] if (folder / TESTS).is_dir() else [folder]
    return [
        path
        for place in places
        for path in sorted(place.iterdir())
        if path.suffix.lower() in ENDINGS and not path.name.startswith((".", "~"))
    ]


def read_own_file(path: Path) -> tuple[Course, Course]:
    """A course of this file alone, and that of its whole folder."""
    whole = read_own_course(path.parent.parent if path.parent.name == TESTS else path.parent)
    lessons = (lesson for lesson in whole.everything if lesson.table.source.path == path)
    return _in_units(lessons, [fault for fault in whole.faults if fault.path == path]), whole


def is_own(path: Path) -> bool:
    """Whether a file or a folder is meant for the setting, and not for the course that ships."""
    place, folder = path.resolve(), own_folder()
    if folder and place.is_relative_to(folder.resolve()):
        return True
    if place.is_relative_to(resource_folder("lessons").resolve()):
        return False
    with suppress(OSError):
        return any(map(_names_own_unit, _lesson_files(path) if path.is_dir() else [path]))
    return False


def _names_own_unit(path: Path) -> bool:
    with suppress(Fault):
        return read_front_matter(path).get("unit", str) not in UNITS
    return False


def _read_own_lesson(path: Path, is_test: bool) -> Lesson:
    stem = path.stem.lower().removesuffix(".md")
    name = slugify(stem.replace("_", " "), "-").strip("-")
    if not 0 < len(name) <= NAME_LIMIT:
        raise Fault(path, None, f"Name the file with 1 to {NAME_LIMIT} letters (a to z) or digits.")
    table = read_front_matter(path)
    return lesson_in(table, OWN + name, OWN + _unit_slug(table), is_test)


def _unit_name(table: Table) -> str:
    return " ".join(table.get("unit", str).split())


def _unit_slug(table: Table) -> str:
    name = _unit_name(table)
    slug = slugify_unicode(name, "-")
    if not slug or len(name) > NAME_LIMIT:
        table.fail(f'"unit" must be a name of up to {NAME_LIMIT} characters.', "unit")
    if slug in UNITS:
        table.fail(
            f"{quoted(name)} is one of the course's units. Give your lesson a unit of its own, "
            'as in unit = "Tuesday club".',
            "unit",
        )
    return slug


def _in_units(lessons: Iterable[Lesson], faults: list[Fault]) -> Course:
    """Units stand in the order of their first lessons."""
    course = Course(units={}, faults=faults)
    ordered = sorted(lessons, key=lambda each: (each.is_test, each.order, each.unit, each.slug))
    for lesson in ordered:
        course.units.setdefault(lesson.unit, _unit_name(lesson.table))
    units = list(course.units)
    for lesson in sorted(ordered, key=lambda each: units.index(each.unit)):
        (course.tests if lesson.is_test else course.lessons)[lesson.slug] = lesson
    return course
