"""Between the lines of a progress file and the rows of the database.

A new version gets a module like `version_2`, and a place in SCHEMAS. A column that an older line
lacks takes its default, or a value that `row_of` gives it.
"""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, NoReturn

from tutor.errors import BadInput, quoted
from tutor.people.transfer import version_1, version_2
from tutor.people.transfer import version_2 as newest
from tutor.store.database import Base
from tutor.store.models import PROGRESS_TABLES, Classroom, Game, Member, SetTask, StoredHand
from tutor.validation import Misfit, validated

FORMAT = "hearts-tutor-progress"
SCHEMAS = {1: version_1.LINES, 2: version_2.LINES}
VERSION = max(SCHEMAS)


@dataclass
class ReadHand:
    """A hand's moves stay out of the ORM, since a file may hold half a million."""

    stored: StoredHand
    decisions: list[version_1.DecisionPart]
    first_tries: list[version_1.FirstTryPart]


@dataclass
class ReadGame:
    stored: Game
    hands: list[ReadHand]


def damaged(cause: str) -> NoReturn:
    raise BadInput("damaged_file", cause)


def line_of(row: Base) -> dict[str, Any]:
    """In the newest version."""
    table = row.__tablename__
    line = {"table": table} | _written(row, newest.LINES[table])
    if isinstance(row, StoredHand):
        line["decisions"] = [_written(made, newest.DecisionPart) for _, made in row.reviewed()]
        line["first_tries"] = [_written(tried, newest.FirstTryPart) for tried in row.first_tries]
    if isinstance(row, Classroom):
        line["tasks"] = [_written(task, newest.TaskPart) for task in row.tasks]
    return line


def _written(row: Base, shape: type[Any]) -> dict[str, Any]:
    values = ((field.name, getattr(row, field.name)) for field in fields(shape))
    return {name: v.isoformat() if isinstance(v, datetime) else v for name, v in values}


def row_of(line: dict[str, Any], version: int) -> Base | ReadHand:
    """Raises BadInput unless the line has the form that its version gives to its table."""
    table = line.get("table")
    if not isinstance(table, str) or table not in SCHEMAS[version]:
        damaged(f"A row of {quoted(table)} does not belong here.")

    def refusal(misfit: Misfit) -> BadInput:
        name = quoted(next(part for part in misfit.path[::-1] if isinstance(part, str)))
        if misfit.kind == "missing":
            return BadInput("damaged_file", f"A row of {table} lacks all or part of {name}.")
        return BadInput("damaged_file", f"{name} in {table} cannot be {quoted(misfit.value)}.")

    values = vars(validated(SCHEMAS[version][table], line, refusal))
    if table == Game.__tablename__:
        tag = {key: value for key, value in vars(values["tag"]).items() if value is not None}
        return Game(**values | {"tag": tag})
    if table == StoredHand.__tablename__:
        moves = values.pop("decisions"), values.pop("first_tries")
        return ReadHand(StoredHand(**values), *moves)
    if table == Classroom.__tablename__:
        return Classroom(**values | {"tasks": [SetTask(**vars(task)) for task in values["tasks"]]})
    if table == Member.__tablename__:
        return Member(**values)
    row: Base = PROGRESS_TABLES[table](**values)
    return row
