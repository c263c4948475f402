"""Importing a progress file. It is read twice: to check all of it, and only then to save it."""

import codecs
import gzip
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, Any, TypeAlias

from pydantic_core import from_json

from tutor.errors import BadInput, Busy, TutorError
from tutor.people.classes.limits import MOST_CLASSES
from tutor.people.transfer.checks import check_drill, check_hand, check_task
from tutor.people.transfer.merging import merge_game, merge_settings
from tutor.people.transfer.merging_classes import merge_classes, merge_place
from tutor.people.transfer.merging_rows import RowMerger
from tutor.people.transfer.rows import FORMAT, VERSION, ReadGame, ReadHand, damaged, row_of
from tutor.store.database import Base, db
from tutor.store.models import Classroom, Drill, Game, Learner, Member
from tutor.store.settings import parse_settings

MEGABYTE = 1024 * 1024
FILE_LIMIT = 60 * MEGABYTE
UNPACKED_LIMIT = 800 * MEGABYTE
LINE_LIMIT = 256 * 1024
MOST_ROWS = 200_000
MOST_HANDS_A_GAME = 300
GZIP_MARK = b"\x1f\x8b"

Item: TypeAlias = Base | ReadGame | dict[str, Any]
"""A row, a game with all its hands, or the settings."""

_one_at_a_time = threading.Lock()


def import_progress(get_learner: Callable[[], Learner], file: IO[bytes]) -> int:
    """How many games were added or brought up to date. Raises BadInput, having saved nothing.

    Each game is saved by itself, so that a long import keeps nobody else waiting.
    """
    if not _one_at_a_time.acquire(blocking=False):
        raise Busy("busy", "Another file is being imported. Try again in a moment.")
    try:
        classes = _check_all(file)
        learner, games = get_learner(), 0
        merge_classes(learner, classes)
        rows = RowMerger(learner, is_from_file=True)
        for item in _Reader(file).items():
            if isinstance(item, dict):
                merge_settings(learner, item)
            elif isinstance(item, ReadGame):
                games += merge_game(learner, item)
            elif isinstance(item, Member):
                merge_place(learner, item)
            elif not isinstance(item, Classroom):
                rows.add(item)
            db.session.commit()
        rows.finish()
        db.session.commit()
        return games
    finally:
        _one_at_a_time.release()


def _check_all(file: IO[bytes]) -> list[Classroom]:
    """Gives the classes, which are saved first, since a limit may refuse them."""
    classes = []
    for item in _Reader(file, replays=True).items():
        if isinstance(item, Classroom):
            classes.append(item)
        if len(classes) > MOST_CLASSES:
            raise BadInput("too_large", f"The file holds more than {MOST_CLASSES} classes.")
    return classes


class _Reader:
    """With `replays`, it also proves that every game could have been played."""

    def __init__(self, file: IO[bytes], replays: bool = False) -> None:
        self.file, self.replays = file, replays
        self.line_number = 0

    def items(self) -> Iterator[Item]:
        lines = self._lines()
        try:
            version, settings = _header(next(lines, {}))
            yield settings
            yield from _rows_in(lines, version, self.replays)
        except (OSError, EOFError, zlib.error):
            raise BadInput("damaged_file", "The file is damaged or cut short.") from None
        except TutorError as error:
            if error.code in ("not_a_progress_file", "newer_file", "too_large"):
                raise
            message = f"The file is damaged at line {self.line_number}. {error.message}"
            raise BadInput("damaged_file", message) from None

    def _lines(self) -> Iterator[dict[str, Any]]:
        """Some browsers unpack what they download, so the file is taken either way."""
        self.file.seek(0)
        is_packed = self.file.read(len(GZIP_MARK)) == GZIP_MARK
        self.file.seek(0)
        source, size = gzip.GzipFile(fileobj=self.file, mode="rb") if is_packed else self.file, 0
        while line := source.readline(LINE_LIMIT):
            self.line_number += 1
            size += len(line)
            if size > UNPACKED_LIMIT or self.line_number > MOST_ROWS:
                raise BadInput(
                    "too_large",
                    f"The file unpacks to more than {UNPACKED_LIMIT // MEGABYTE} MB "
                    f"or {MOST_ROWS:,} lines.",
                )
            if not line.isspace():
                yield self._parse(line)

    def _parse(self, line: bytes) -> dict[str, Any]:
        with suppress(ValueError):
            if isinstance(value := from_json(line.removeprefix(codecs.BOM_UTF8)), dict):
                return value
        if self.line_number > 1:
            damaged(f"It is not a whole JSON object of at most {LINE_LIMIT // 1024} KB.")
        return {}


def _header(header: dict[str, Any]) -> tuple[int, dict[str, Any]]:
    version, settings = header.get("version"), header.get("settings")
    if header.get("format") != FORMAT:
        raise BadInput("not_a_progress_file", "This is not a progress file from Hearts Tutor.")
    if type(version) is int and version > VERSION:
        raise BadInput(
            "newer_file", "The file is from a newer release of Hearts Tutor. Upgrade to import it."
        )
    if type(version) is not int or version < 1 or not isinstance(settings, dict):
        damaged("It needs a version and settings.")
    parse_settings(settings)
    return version, settings


def _rows_in(lines: Iterator[dict[str, Any]], version: int, replays: bool) -> Iterator[Item]:
    """A game comes once all its hands have been read."""
    game = None
    for count, line in enumerate(lines):
        row = None if line.get("table") == "end" else row_of(line, version)
        if isinstance(row, ReadHand):
            _add_hand(game, row, replays)
            continue
        if game and not game.hands:
            damaged("The game before it has no rounds.")
        if game:
            yield game
        game = ReadGame(row, []) if isinstance(row, Game) else None
        if row is None:
            if line.get("rows") != count or next(lines, None) is not None:
                damaged("Lines have been added or lost.")
            return
        if isinstance(row, Drill):
            check_drill(row)
        for task in row.tasks if replays and isinstance(row, Classroom) else ():
            check_task(task)
        if game is None:
            yield row
    damaged("It is cut short there.")


def _add_hand(game: ReadGame | None, hand: ReadHand, replays: bool) -> None:
    if game is None:
        damaged('A row of "hands" does not belong here.')
    if len(game.hands) >= MOST_HANDS_A_GAME:
        damaged(f"A game has more than {MOST_HANDS_A_GAME} rounds.")
    game.hands.append(hand)
    game.stored.hands.append(hand.stored)
    if replays:
        check_hand(hand)
