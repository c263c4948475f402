"""From a file or a text box to labelled lines and tricks, however they were typed or saved."""

import difflib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from tutor.english import listed
from tutor.errors import BadInput, TutorError, quoted
from tutor.formats.encoding import text_of
from tutor.formats.typed_cards import looks_like_cards, plain, read_cards, words_of
from tutor.game.cards import Card
from tutor.game.rules import Rules, parse_rules
from tutor.game.scoring import Totals, parse_scores
from tutor.game.seats import HOLD, SEAT_NAMES, Direction, Seat, parse_direction, parse_seat

SIZE_LIMIT = 64 * 1024
LINE_LIMIT = 1000

SEAT_WORDS = {word: seat for seat, name in SEAT_NAMES.items() for word in (seat, name.upper())}
DIRECTION_WORDS = {"none": HOLD, "no pass": HOLD, "keep": HOLD, "opposite": "across"}
YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
NOTHING = ("", "none", "nothing")

DECORATION = re.compile(r"^[\s,;|\"'`*_>•=–—-]+|[\s,;|\"'`*_]+$")
LABELLED = re.compile(r"([a-z]+)\b[\s\"'*]*([:=]?)[\s,;|\"'*]*(.*)", re.IGNORECASE)
TRICK = re.compile(
    r"(?:(?:trick|t)?\s*#?\s*\(?(?P<number>\d{1,2})(?:st|nd|rd|th)?(?:\s*trick)?"
    r"(?:[\s.):,;|\"'–—-]+|(?=[nesw]:)))??"
    rf"(?P<leader>{'|'.join(SEAT_WORDS)})\b(?:\s+(?:leads?|led)\b)?(?P<cards>.*)",
    re.IGNORECASE,
)
HEADING = re.compile(r"(?:tricks?|plays?)\b[^\d]*|trick\s*\d+\W*|(?:#|//).*|\W*", re.IGNORECASE)


class NotationError(BadInput):
    """A fault in written cards. `line` counts from 1, and is None for a fault of the whole."""

    def __init__(self, code: str, cause: str, line: int | None = None) -> None:
        super().__init__(code, cause if line is None else f"Line {line}: {cause}")
        self.line = line


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Gives any error of the rules inside the block its line."""
    try:
        yield
    except TutorError as error:
        raise NotationError(error.code, error.message, line) from error


@dataclass(frozen=True)
class TrickLine:
    """`leader` and `number` are None where they were left out."""

    line: int
    leader: Seat | None
    cards: tuple[Card, ...]
    number: int | None = None


@dataclass
class Sheet:
    """What was written, with each line understood but nothing checked against the rules."""

    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    tricks: list[TrickLine] = field(default_factory=list)


def too_large() -> NotationError:
    limit = SIZE_LIMIT // 1024
    return NotationError("too_large", f"This is over {limit} KB, far more than one hand needs.")


def decode(data: bytes) -> str:
    """The text of a saved file, in whichever encoding an editor gave it."""
    _check_size(len(data))
    try:
        return text_of(data)
    except BadInput as error:
        raise NotationError(error.code, error.message) from error


def read_sheet(text: str, only_tricks: bool = False) -> Sheet:
    """Raises NotationError. Unless `only_tricks`, prose at the top is taken for a title."""
    _check_size(len(text.encode(errors="replace")))
    sheet = Sheet()
    for number, line in enumerate(re.split(r"\r\n|[\r\n\x85\u2028\u2029]", text), 1):
        with on_line(number):
            _read_line(sheet, number, " ".join(plain(line).split()), only_tricks)
    return sheet


def read_seat(text: str) -> Seat:
    word = " ".join(words_of(text))
    return parse_seat(SEAT_WORDS.get(word.upper(), word))


def read_direction(text: str) -> Direction:
    words = re.sub(r"^(pass )?(to )?(the )?", "", " ".join(words_of(text)).lower())
    return parse_direction(DIRECTION_WORDS.get(words, words))


def read_rules(text: str) -> Rules:
    """As in "moon=subtract target=50"."""
    pairs = _pairs(text.lower(), r"([a-z_]+) ?[=:] ?([\w-]+)", "moon=subtract target=50")
    return parse_rules({key: _rule_value(value) for key, value in pairs.items()})


def read_scores(text: str) -> Totals:
    """As in "N=12 E=40 S=3 W=23"."""
    text = re.sub("[−–]", "-", text.upper())
    pairs = _pairs(text, r"([A-Z]+)[ =:,;]*(-?\d{1,9})\b", "N=12 E=40 S=3 W=23", read_seat)
    return parse_scores({seat: int(total) for seat, total in pairs.items()})


def _read_pass(text: str) -> list[Card]:
    return [] if text.lower() in NOTHING else read_cards(text)


def _read_advice(text: str) -> str:
    word = " ".join(words_of(text)).lower()
    if word not in ("safe", "full"):
        raise BadInput("bad_request", f"Advice is safe or full, not {quoted(word)}.")
    return word


READERS: dict[str, Callable[[str], object]] = {
    "Seat": read_seat,
    "Direction": read_direction,
    "Passed": _read_pass,
    "Received": _read_pass,
    "Rules": read_rules,
    "Scores": read_scores,
    "Advice": _read_advice,
}


def _check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise too_large()


def _read_line(sheet: Sheet, number: int, line: str, only_tricks: bool) -> None:
    begun = bool(only_tricks or sheet.values or sheet.tricks)
    line = re.sub(r"\s(#(?!\d)|//).*", "", line)
    if len(line) > LINE_LIMIT:
        if begun and not line.startswith("#"):
            raise BadInput("too_large", f"A line may have at most {LINE_LIMIT} characters.")
        return
    line = DECORATION.sub("", line)
    if not only_tricks and _read_labelled(sheet, number, line, begun):
        return
    trick = _read_trick(number, line, begun)
    # A title may name a card or two: "The queen of spades".
    if trick and (begun or len(trick.cards) > 2):
        sheet.tricks.append(trick)
    elif begun and not HEADING.fullmatch(line):
        labels = "" if only_tricks else f" Other lines start with {listed(READERS, 'or')}."
        raise BadInput(
            "unknown_line", f"{quoted(line)} is not a trick such as W: 2C JD 9C KC.{labels}"
        )


def _read_labelled(sheet: Sheet, number: int, line: str, begun: bool) -> bool:
    found = LABELLED.fullmatch(line)
    if not found:
        return False
    word, colon, rest = found.groups()
    # A slip such as "Recieved" or "Score" must not be skipped as a title.
    labels = difflib.get_close_matches(word.title(), READERS, n=1, cutoff=0.8)
    if not labels:
        return False
    label = labels[0]
    try:
        value = READERS[label](rest)
    except BadInput:
        if begun or colon:
            raise
        return False
    if not (begun or colon or rest):
        return False
    if label in sheet.values:
        raise BadInput(
            "repeated_line",
            f"{label} is already given on line {sheet.lines[label]}. Give one hand at a time.",
        )
    sheet.values[label], sheet.lines[label] = value, number
    return True


def _read_trick(number: int, line: str, begun: bool) -> TrickLine | None:
    if found := TRICK.fullmatch(line):
        if not (begun or looks_like_cards(found["cards"])):
            return None
        cards = tuple(read_cards(found["cards"]))
        count = int(found["number"]) if found["number"] else None
        return TrickLine(number, read_seat(found["leader"]), cards, count)
    if looks_like_cards(line) and not line.startswith(("#", "//")) and ":" not in line:
        try:
            return TrickLine(number, None, tuple(read_cards(line)))
        except BadInput:
            if begun:
                raise
    return None


def _pairs(
    text: str, pattern: str, example: str, read_key: Callable[[str], str] = str
) -> dict[str, str]:
    left_over = words_of(re.sub(pattern, " ", text))
    if left_over and text.lower() not in (*NOTHING, "default"):
        raise BadInput("bad_request", f"{quoted(left_over[0])} is unclear. Write {example}.")
    pairs: dict[str, str] = {}
    for key, value in re.findall(pattern, text):
        if read_key(key) in pairs:
            raise BadInput("bad_request", f"{quoted(key)} is given twice.")
        pairs[read_key(key)] = value
    return pairs


def _rule_value(text: str) -> object:
    return int(text) if text.isdecimal() else YES_OR_NO.get(text, text)
