"""Proof that every link in a course leads somewhere."""

import re
from collections.abc import Iterable, Iterator
from html import unescape

from tutor.course.catalogue import built_in_course
from tutor.course.contents import Course
from tutor.course.lesson import OWN, Lesson
from tutor.course.markup import Block, Prose
from tutor.course.puzzles import theme_names
from tutor.course.source import Fault, Source
from tutor.errors import quoted

SITE_PAGES = ("", "lessons", "glossary", "play", "train", "progress", "analyse", "settings")
TARGET = re.compile(r'(?:href|src)="([^"]*)"')
ANCHOR = re.compile(r'id="([^"]*)"')


def lesson_url(lesson: Lesson) -> str:
    return f"/{'tests' if lesson.is_test else 'lessons'}/{lesson.slug}"


def link_faults(course: Course, beside: Course) -> Iterator[Fault]:
    """A folder of new lessons may also link to the lessons that ship."""
    urls = _urls(course) | _urls(beside) | _urls(built_in_course())
    taught = [(term.table, term.lesson) for term in course.glossary.values()]
    for lesson in course.everything:
        blocks = [block for step in lesson.steps for block in step.blocks]
        yield from _dead_links(lesson.table.source, blocks, urls)
        taught += [(each.table, each.lesson) for each in lesson.exercises.values() if each.lesson]
    for page in course.pages.values():
        yield from _dead_links(page.table.source, page.blocks, urls)
    for table, slug in taught:
        if f"/lessons/{slug}" not in urls:
            advice = f' Write "{OWN}{slug}".' if f"/lessons/{OWN}{slug}" in urls else ""
            yield table.fault(f"There is no lesson {quoted(slug)}.{advice}", "lesson")


def _urls(course: Course) -> set[str]:
    urls = {f"/{page}" for page in SITE_PAGES} | {f"/glossary#{slug}" for slug in course.glossary}
    urls |= {lesson_url(lesson) for lesson in course.everything}
    urls |= {f"/train/puzzles?theme={theme}" for theme in theme_names()}
    for name, page in course.pages.items():
        urls |= {f"/{name}", *(f"/{name}#{anchor}" for anchor in _found(ANCHOR, page.blocks))}
    return urls


def _found(pattern: re.Pattern[str], blocks: Iterable[Block]) -> list[str]:
    html = "".join(block.html for block in blocks if isinstance(block, Prose))
    return [unescape(value) for value in pattern.findall(html)]


def _dead_links(source: Source, blocks: Iterable[Block], urls: set[str]) -> Iterator[Fault]:
    for url in _found(TARGET, blocks):
        if url not in urls and not url.startswith("https://"):
            line = source.line_with(f"({url}")
            own = url.replace("s/", f"s/{OWN}", 1)
            advice = f" Write {own}." if own in urls else ""
            yield Fault(source.path, line, f"The link {quoted(url)} leads nowhere.{advice}")
