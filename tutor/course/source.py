"""A lesson file as text and TOML, read so that every fault can name its line."""

import re
import tomllib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from tutor.english import listed
from tutor.errors import TutorError, quoted
from tutor.formats.encoding import text_of

FENCE = "+++"
CURLY = re.compile(r"=\s*\[?[“”„‘’]|[“”]\s*$")
FILE_LIMIT = 64 * 1024
TYPE_NAMES = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}

T = TypeVar("T")


class Fault(TutorError):
    """Something wrong in a lesson file."""

    def __init__(self, path: Path, line: int | None, problem: str) -> None:
        place = f"{path}:{line}" if line else path
        super().__init__("bad_lesson", f"{place}: {problem}")
        self.path = path
        self.problem = problem


@dataclass(frozen=True)
class Source:
    """The front matter is between the first line and line `body_line` - 1."""

    path: Path
    lines: tuple[str, ...]
    body_line: int

    @property
    def body(self) -> str:
        return "\n".join(self.lines[self.body_line - 1 :])

    def line_with(self, text: str) -> int:
        found = (number for number, line in enumerate(self.lines, 1) if text in line)
        return next(found, self.body_line)

    def line_of(self, keys: tuple[str, ...]) -> int:
        """Where a key is set, or else its nearest parent. tomllib keeps no positions."""
        lines: dict[tuple[str, ...], int] = {}
        table: tuple[str, ...] = ()
        for number, line in enumerate(self.lines[: self.body_line - 1], 1):
            if header := re.match(r"\s*\[([\w.\"' -]+)\]\s*(#.*)?$", line):
                table = _dotted(header[1])
                lines.setdefault(table, number)
            elif key := re.match(r"\s*([\w.\"' -]+?)\s*=", line):
                lines.setdefault(table + _dotted(key[1]), number)
        starts = (keys[:size] for size in range(len(keys), 0, -1))
        return next((lines[start] for start in starts if start in lines), 1)


def _dotted(key: str) -> tuple[str, ...]:
    return tuple(part.strip(" \"'") for part in key.split("."))


@dataclass(frozen=True)
class Table:
    """One TOML table, whose readers raise a Fault at the right line."""

    source: Source = field(repr=False)
    keys: tuple[str, ...]
    values: dict[str, Any] = field(repr=False)

    def fault(self, problem: str, *keys: str) -> Fault:
        return Fault(self.source.path, self.source.line_of(self.keys + keys), problem)

    def fail(self, problem: str, *keys: str) -> NoReturn:
        raise self.fault(problem, *keys)

    def allow(self, *known: str) -> None:
        for key in self.values:
            if key not in known:
                self.fail(f"There is no key {quoted(key)} here. Use {listed(known, 'or')}.", key)

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """Without a default, the key is required."""
        value = self.values.get(key, default)
        if value is None or (default is None and not str(value).strip()):
            self.fail(f'"{key}" is missing.', key)
        if type(value) is not kind:
            self.fail(f'"{key}" must be {TYPE_NAMES[kind]}.', key)
        return value

    def number(self, key: str, allowed: range, default: int | None = None) -> int:
        value = self.get(key, int, default)
        if value not in allowed:
            self.fail(f'"{key}" must be from {allowed[0]} to {allowed[-1]}.', key)
        return value

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        value = self.get(key, str, default)
        if value not in choices and value != default:
            self.fail(f'"{key}" must be {listed(choices, "or")}, not {quoted(value)}.', key)
        return value

    def texts(self, key: str, required: bool = True) -> tuple[str, ...]:
        """One string, or a list of them."""
        value = self.values.get(key, [])
        items = value if isinstance(value, list) else [value]
        if not all(isinstance(item, str) and item.strip() for item in items):
            self.fail(f'"{key}" must be text in quotes, or a list of such texts.', key)
        if required and not items:
            self.fail(f'"{key}" is missing.', key)
        return tuple(items)

    def table(self, key: str) -> "Table":
        return Table(self.source, (*self.keys, key), self.get(key, dict, {}))

    def tables(self) -> Iterator[tuple[str, "Table"]]:
        return ((key, self.table(key)) for key in self.values)

    def parsed(self, parse: Callable[[], T], *keys: str) -> T:
        """Runs one of the game's own parsers, and puts a line to its error."""
        try:
            return parse()
        except Fault:
            raise
        except TutorError as error:
            raise self.fault(error.message, *keys) from error


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(FILE_LIMIT + 1)
    except OSError as error:
        raise Fault(path, 1, f"The file cannot be read: {error.strerror}.") from error
    if len(data) > FILE_LIMIT:
        raise Fault(path, 1, f"The file is larger than {FILE_LIMIT // 1024} KB.")
    try:
        return text_of(data)
    except TutorError as error:
        raise Fault(path, 1, error.message) from error


def read_front_matter(path: Path) -> Table:
    """Raises a Fault. The Markdown below the front matter is in the table's `source`."""
    lines = tuple(re.split(r"\r\n|\r|\n", read_text(path)))
    fences = [number for number, line in enumerate(lines, 1) if line.strip() == FENCE]
    if len(fences) < 2 or any(line.strip() for line in lines[: fences[0] - 1]):
        raise Fault(path, 1, f"The file must begin with TOML between two lines of {FENCE}.")
    opening, closing = fences[:2]
    try:
        values = tomllib.loads("\n" * opening + "\n".join(lines[opening : closing - 1]))
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", place)
        number = int(line[1]) if line else closing
        advice = ' Put straight quotes (") round a text.' if CURLY.search(lines[number - 1]) else ""
        raise Fault(path, number, f"Bad TOML: {problem}.{advice}") from error
    except (RecursionError, ValueError) as error:
        raise Fault(path, opening, "Bad TOML: a value is too long or too deep.") from error
    return Table(Source(path, lines, closing + 1), (), values)
