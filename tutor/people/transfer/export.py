"""A learner's progress as one file: gzip of JSON lines, so that neither side holds it all at once.

A header, then a line for each row, where the hands follow their game, then {"table": "end"}.
"""

import gzip
import json
from collections.abc import Iterator
from typing import IO, Any

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from tutor.people.transfer.merging import PROGRESS_TABLES
from tutor.people.transfer.rows import row_to_json
from tutor.play.games import find_game
from tutor.store.database import db
from tutor.store.models import Game, Learner, StoredHand

FORMAT = "hearts-tutor-progress"
VERSION = 1


def export_progress(learner: Learner | None, target: IO[bytes]) -> None:
    """The account's name and password are left out: they belong to this site."""
    header = {"format": FORMAT, "version": VERSION, "settings": learner.settings if learner else {}}
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=target, mtime=0) as file:
        count = 0
        file.write(_line(header))
        for row in _rows(learner) if learner else ():
            file.write(_line(row))
            count += 1
        file.write(_line({"table": "end", "rows": count}))


def _line(value: dict[str, Any]) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def _rows(learner: Learner) -> Iterator[dict[str, Any]]:
    for table, model in PROGRESS_TABLES.items():
        for row in db.session.scalars(
            select(model).filter_by(learner_id=learner.id).order_by(model.id)
        ):
            yield {"table": table} | row_to_json(row)
    games = select(Game.id).filter_by(learner_id=learner.id).order_by(Game.created_at, Game.origin)
    for game_id in db.session.scalars(games).all():
        yield from _game_rows(find_game(learner, game_id))


def _game_rows(game: Game) -> Iterator[dict[str, Any]]:
    moves = (selectinload(StoredHand.decisions), selectinload(StoredHand.first_tries))
    db.session.scalars(select(StoredHand).filter_by(game_id=game.id).options(*moves)).all()
    yield {"table": "games"} | row_to_json(game)
    for stored in game.hands:
        yield {
            "table": "hands",
            **row_to_json(stored),
            "decisions": [row_to_json(made) for _, made in stored.reviewed()],
            "first_tries": [row_to_json(tried) for tried in stored.first_tries],
        }
    db.session.expunge(game)
