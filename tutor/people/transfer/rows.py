"""Rows as JSON and back. The tables' own columns say what each value must be."""

from datetime import datetime
from functools import cache
from typing import Any, NoReturn, TypeVar

from sqlalchemy import Column, String

from tutor.errors import BadInput, quoted
from tutor.store.database import Base, UtcDateTime
from tutor.store.models import Decision, Game, StoredHand

Row = TypeVar("Row", bound=Base)

LARGEST_NUMBER = 10**9
LONGEST_TEXT = 2000
DEEPEST_JSON = 8
YEARS = range(2000, 2200)
DERIVED: dict[type[Base], tuple[str, ...]] = {
    Game: ("hand_number", "won", "finished_at"),
    StoredHand: ("points", "score", "shooter", "loss", "for_score", "choices"),
}


def damaged(cause: str) -> NoReturn:
    raise BadInput("damaged_file", cause)


@cache
def portable_columns(model: type[Base]) -> tuple[Column[Any], ...]:
    """All but this database's own keys, and what can be worked out again."""
    return tuple(
        column
        for column in model.metadata.tables[model.__tablename__].columns
        if not (column.primary_key or column.foreign_keys or column.name in DERIVED.get(model, ()))
    )


def row_to_json(row: Base) -> dict[str, Any]:
    values = {column.name: getattr(row, column.name) for column in portable_columns(type(row))}
    return {
        name: value.isoformat() if isinstance(value, datetime) else value
        for name, value in values.items()
    }


def row_from_json(model: type[Row], values: object) -> Row:
    """Raises BadInput unless every value fits its column on every database."""
    if not isinstance(values, dict):
        damaged(f"A row of {model.__tablename__} must be an object, not {quoted(values)}.")
    row = model()
    for column in portable_columns(model):
        if column.name not in values:
            damaged(f'A row of {model.__tablename__} has no "{column.name}".')
        setattr(row, column.name, _checked(column, values[column.name]))
    return row


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= LARGEST_NUMBER


def is_text(value: object, longest: int = LONGEST_TEXT) -> bool:
    """No control character, which PostgreSQL may refuse, and no half of a surrogate pair."""
    return (
        isinstance(value, str)
        and len(value) <= longest
        and (value.isprintable() or all(" " <= c < "\ud800" or c > "\udfff" for c in value))
    )


def _checked(column: Column[Any], value: Any) -> Any:
    kind = column.type
    if value is None:
        fits = bool(column.nullable)
    elif isinstance(kind, UtcDateTime):
        if time := _time(value):
            return time
        fits = False
    elif isinstance(kind, String):
        fits = is_text(value, kind.length or LONGEST_TEXT)
    elif kind.python_type is bool:
        fits = type(value) is bool
    elif kind.python_type is int:
        fits = type(value) is int and 0 <= value <= LARGEST_NUMBER
    elif kind.python_type is float:
        fits = is_number(value)
    elif column.table.name == Decision.__tablename__:
        fits = True  # Most of a file is verdicts, which are checked and rebuilt field by field.
    else:
        fits = isinstance(value, dict | list) and _is_plain_json(value, DEEPEST_JSON)
    if not fits:
        damaged(f'"{column.name}" in {column.table.name} cannot be {quoted(value)}.')
    return value


def _time(value: Any) -> datetime | None:
    try:
        time = datetime.fromisoformat(value)
    except (TypeError, ValueError):
        return None
    return time if time.tzinfo and time.year in YEARS else None


def _is_plain_json(value: object, depth: int) -> bool:
    if isinstance(value, str):
        return is_text(value)
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return depth > 0 and all(_is_plain_json(item, depth - 1) for item in value)
    return value is None or isinstance(value, int) or is_number(value)
