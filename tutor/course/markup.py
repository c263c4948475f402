"""The text of a lesson: Markdown, with lines that stand for card pictures and charts."""

import re
from dataclasses import dataclass
from typing import TypeAlias

import markdown

from tutor.coach.said import Said
from tutor.course.figures import Figure, Gain, shipped_figures, shipped_gains
from tutor.course.position import cards_in, plays_in
from tutor.course.source import Fault, Table
from tutor.english import listed
from tutor.errors import quoted
from tutor.game.cards import Card
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.words import CARDS_BY_NAME

DIRECTIVE = re.compile(r"^[ \t]*(\{\{.*?)[ \t]*$", re.MULTILINE)
SCREEN_ONLY = re.compile(r"\[\[([^\[\]]+)\]\]")
PARTS = re.compile(r"\{\{\s*(cards|trick|chart|gain)\s+([^|]+?)\s*(?:\|\s*(.+?)\s*)?\}\}")


@dataclass(frozen=True)
class Prose:
    """`on_paper` lacks the words that are only for a screen."""

    html: str
    on_paper: str


@dataclass(frozen=True)
class Picture:
    """A row of cards. In a trick, `seats` says who played each."""

    cards: tuple[Card, ...]
    seats: tuple[Seat, ...]
    caption: str


Block: TypeAlias = Prose | Picture | Figure | Gain


def blocks_of(text: str, table: Table) -> tuple[Block, ...]:
    """`text` is part of the Markdown below `table`. Raises a Fault."""
    return tuple(
        _directive(part, table) if at % 2 else _prose(part, table)
        for at, part in enumerate(DIRECTIVE.split(text))
        if part.strip()
    )


def marked(text: str) -> Said:
    """In a lesson's file, writing the name of a card or a player is how to mark it on the table."""
    cards = (card for name, card in CARDS_BY_NAME.items() if name in text)
    return Said(text, tuple(cards), tuple(s for s, name in SEAT_NAMES.items() if name in text))


def _prose(text: str, table: Table) -> Prose:
    try:
        html, shorter = _html(SCREEN_ONLY.sub(r"\1", text)), SCREEN_ONLY.sub("", text)
        return Prose(html, html if shorter == text else _html(shorter))
    except RecursionError as error:
        line = table.source.line_with(text.strip().partition("\n")[0])
        raise Fault(table.source.path, line, "Lists or quotes are nested too deeply.") from error


def _html(text: str) -> str:
    converter = markdown.Markdown(extensions=["tables", "toc", "smarty"])
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    return converter.convert(text)


def _directive(line: str, table: Table) -> Picture | Figure | Gain:
    def fault(problem: str) -> Fault:
        return Fault(table.source.path, table.source.line_with(line), problem)

    parts = PARTS.fullmatch(line)
    if not parts:
        raise fault(
            "Write {{exercise NAME}}, {{cards ...}}, {{trick ...}}, {{chart NAME}} "
            "or {{gain NAME}}."
        )
    kind, content, caption = parts.groups("")
    if kind in ("chart", "gain"):
        figures = shipped_figures() if kind == "chart" else shipped_gains()
        if content not in figures:
            raise fault(f"There is no {kind} {quoted(content)}. Use {listed(figures, 'or')}.")
        return figures[content]
    try:
        if kind == "trick":
            seats, cards = zip(*plays_in(table, content), strict=True)
            return Picture(cards, seats, caption)
        cards = tuple(cards_in(table, word, kind)[0] for word in content.split())
    except Fault as error:
        raise fault(error.problem) from error
    return Picture(cards, (), caption)
