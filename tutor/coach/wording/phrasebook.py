"""The coach's phrases, and filling one in from a fact. `docs/coach.md` has the notation."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, Literal, TypeAlias

from tutor.coach.facts import Fact
from tutor.english import counted, figure, listed
from tutor.game.cards import Card
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.tricks import Play
from tutor.game.words import SUIT_NAMES, card_name, card_names

Form: TypeAlias = Literal["full", "plain", "also", "ask"]
Piece: TypeAlias = tuple[str, str | None, str | None, str | None]
Choices: TypeAlias = list[list[Piece]]

OPTIONAL = re.compile(r"\[([^\]]*)\]")
ROUND_CHANCES = {0.0: "near zero", 1.0: "almost certain", 0.5: "about 1 in 2"}
ROUND_CHANCES |= {1 / whole: f"about 1 in {whole}" for whole in (30, 20, 10, 7, 5, 4, 3)}
ROUND_CHANCES |= {tenths / 10: f"about {tenths} in 10" for tenths in (4, 6, 7, 8, 9)}
STYLES: dict[str, Callable[[Any], str]] = {
    "suit": lambda card: SUIT_NAMES[card[-1]],
    "suits": lambda card: SUIT_NAMES[card[-1]] + "s",
    "odds": lambda chance: ROUND_CHANCES[min(ROUND_CHANCES, key=lambda near: abs(near - chance))],
    "name": lambda concept: concept.name,
    "praise": lambda concept: concept.praise,
    "?": lambda _: "",
}


@cache
def phrases() -> dict[str, dict[Form, str]]:
    """By the kind of fact. Each has a `full` form or a `plain` one, which then serves for both."""
    book: dict[str, dict[Form, str]] = {}
    for path in sorted(Path(__file__).with_name("phrases").glob("*.toml")):
        book |= tomllib.loads(path.read_text("utf-8"))
    return {kind: {"full": forms.get("plain", ""), **forms} for kind, forms in book.items()}


@cache
def _parsed(phrase: str) -> list[Choices]:
    parts = OPTIONAL.split(" ".join(phrase.split()))
    return [
        [list(Formatter().parse(choice)) for choice in (part.split("|") if at % 2 else [part])]
        for at, part in enumerate(parts)
    ]


class Filling:
    """Words from facts. It notes the cards and seats that it names. `common` has shared slots."""

    def __init__(self, common: Mapping[str, object], form: Form) -> None:
        self._common, self._form = common, form
        self.cards: set[Card] = set()
        self.seats: set[Seat] = set()

    def words(self, found: Fact, form: Form | None = None) -> str:
        slots, words = {**self._common, **found.slots}, ""
        for choices in _parsed(phrases()[found.kind][form or self._form]):
            fitting = (c for c in choices if all(_fits(slots, *piece[1:3]) for piece in c))
            for text, name, style, _ in next(fitting, ()):
                words += text + (self._filled(slots, name, style or "") if name else "")
        return words

    def _filled(self, slots: Mapping[str, Any], name: str, style: str) -> str:
        value = slots.get(name)
        if style in STYLES:
            return STYLES[style](value)
        if "/" in style:
            return style.split("/")[not _is_one(value)]
        if style.startswith("#"):
            return counted(round(slots[name]), style[1:])
        if style == "the points":
            return "the point" if value == 1 else f"the {value} points"
        if style in ("who", "either"):
            self.seats.update(seats := _several(slots[name]))
            return listed(map(SEAT_NAMES.__getitem__, seats), "or" if style == "either" else "and")
        if isinstance(value, Fact):
            is_brief = self._form != "full" and "plain" in phrases()[value.kind]
            return self.words(value, "plain" if is_brief else "full")
        if isinstance(value, Play):
            self.cards.add(value.card)
            self.seats.add(value.seat)
            return f"{SEAT_NAMES[value.seat]}'s {card_name(value.card)}"
        if isinstance(value, int):
            return figure(value)
        self.cards.update(cards := _several(slots[name]))
        return card_names(cards, style or "and")


def _fits(slots: Mapping[str, object], name: str | None, style: str | None) -> bool:
    value = slots.get(name or "")
    if not name or "/" in (style or ""):
        return True
    return bool(value) if style == "?" else value is not None and value != ()


def _is_one(value: object) -> bool:
    return len(value) == 1 if isinstance(value, tuple) else isinstance(value, str) or value == 1


def _several(value: str | Iterable[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)
