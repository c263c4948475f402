"""A learner's progress as one file: gzip of JSON lines, so that neither side holds it all at once.

A header, then a line for each row, where the hands follow their game, then {"table": "end"}.
"""

import gzip
import json
from collections.abc import Iterator
from typing import IO, Any

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from tutor.people.classes.roster import classes_taught, memberships
from tutor.people.transfer.rows import FORMAT, VERSION, line_of
from tutor.play.loading import find_game
from tutor.store.database import db
from tutor.store.models import PROGRESS_TABLES, Game, Learner, StoredHand
from tutor.store.setup import DUPLICATE_KINDS


def export_progress(learner: Learner | None, target: IO[bytes]) -> None:
    """The account's name and password are left out: they belong to this site."""
    header = {"format": FORMAT, "version": VERSION, "settings": learner.settings if learner else {}}
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=target, mtime=0) as file:
        count = 0
        file.write(encoded_line(header))
        for line in _lines(learner) if learner else ():
            file.write(encoded_line(line))
            count += 1
        file.write(encoded_line({"table": "end", "rows": count}))


def encoded_line(value: dict[str, Any]) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def _lines(learner: Learner) -> Iterator[dict[str, Any]]:
    for model in PROGRESS_TABLES.values():
        for row in db.session.scalars(
            select(model).filter_by(learner_id=learner.id).order_by(model.id)
        ):
            yield line_of(row)
    yield from map(line_of, [*classes_taught(learner), *memberships(learner)])
    games = select(Game.id).filter_by(learner_id=learner.id).order_by(Game.created_at, Game.origin)
    # An unfinished duplicate deal would show its hidden cards.
    games = games.where(Game.kind.not_in(DUPLICATE_KINDS) | Game.finished_at.is_not(None))
    for game_id in db.session.scalars(games).all():
        yield from _game_lines(find_game(learner, game_id))


def _game_lines(game: Game) -> Iterator[dict[str, Any]]:
    moves = (selectinload(StoredHand.decisions), selectinload(StoredHand.first_tries))
    db.session.scalars(select(StoredHand).filter_by(game_id=game.id).options(*moves)).all()
    yield from map(line_of, [game, *game.hands])
    db.session.expunge(game)
