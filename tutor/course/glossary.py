"""The glossary, and linking its terms where a page first uses them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tutor.course.position import cards_in
from tutor.course.source import Table, read_front_matter
from tutor.game.cards import Card

UNLINKED_TAGS = re.compile(r"(<(a|h\d|code|th)\b.*?</\2>|<[^>]*>)", re.DOTALL)


@dataclass(frozen=True)
class Term:
    """`forms` are the words that link to it. `caption` says what its `cards` show."""

    table: Table
    slug: str
    name: str
    forms: tuple[str, ...]
    text: str
    cards: tuple[Card, ...]
    caption: str
    lesson: str

    @property
    def pattern(self) -> re.Pattern[str]:
        forms = "|".join(map(re.escape, sorted(self.forms, key=len, reverse=True)))
        return re.compile(rf"\b({forms or '(?!)'})\b(?!-)", re.IGNORECASE)


def read_glossary(path: Path) -> dict[str, Term]:
    terms = [_read_term(slug, table) for slug, table in read_front_matter(path).tables()]
    return {term.slug: term for term in sorted(terms, key=lambda term: term.name.lower())}


def _read_term(slug: str, table: Table) -> Term:
    table.allow("name", "forms", "text", "cards", "caption", "lesson")
    words = table.get("cards", str, "").split()
    return Term(
        table,
        slug,
        table.get("name", str),
        table.texts("forms", required=False),
        table.get("text", str),
        tuple(cards_in(table, word, "cards")[0] for word in words),
        table.get("caption", str, None if words else ""),
        table.get("lesson", str),
    )


class TermLinker:
    """Give it the HTML of one page in reading order. `used` are the terms it has linked."""

    def __init__(self, glossary: Mapping[str, Term]) -> None:
        self._glossary = glossary
        self.used: dict[str, Term] = {}

    def link(self, html: str) -> str:
        for term in self._glossary.values():
            if term.slug not in self.used:
                html = self._link_first(html, term)
        return html

    def _link_first(self, html: str, term: Term) -> str:
        # Blanking the tags keeps every offset, and leaves only the words that may be linked.
        words = UNLINKED_TAGS.sub(lambda tag: "\0" * len(tag[0]), html)
        found = term.pattern.search(words)
        if not found:
            return html
        self.used[term.slug] = term
        link = f'<a class="term" href="/glossary#{term.slug}">{found[0]}</a>'
        return html[: found.start()] + link + html[found.end() :]
