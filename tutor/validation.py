"""JSON from outside into typed values. A shape is a dataclass, and pydantic checks it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeVar, cast, get_args, get_origin

from pydantic import PlainValidator, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from tutor.english import listed
from tutor.errors import BadInput, quoted

Shape = TypeVar("Shape")

TYPE_WORDS: Mapping[object, str] = {int: "a whole number", str: "text"}


@dataclass(frozen=True)
class Misfit:
    """The first thing wrong with a value. `field` is "" when it is not an object at all."""

    kind: Literal["missing", "unknown", "wrong"]
    path: tuple[str | int, ...]
    value: object
    shape: type

    @property
    def field(self) -> str:
        return str(self.path[0]) if self.path else ""

    @property
    def must_be(self) -> str:
        """As in "must be a whole number, not null"."""
        info = _fields(self.shape)[self.field]
        wanted = info.description or TYPE_WORDS.get(info.annotation)
        choices = map(quoted, choices_of(self.shape, self.field))
        return f"must be {wanted or listed(choices, 'or')}, not {quoted(self.value)}"


def validated(shape: type[Shape], value: object, refusal: Callable[[Misfit], BadInput]) -> Shape:
    """Raises the error of a field's own parser, or else the one that `refusal` words."""
    try:
        checked: Shape = _adapter(cast(type, shape)).validate_python(value)
    except ValidationError as invalid:
        first = min(invalid.errors(), key=lambda error: not _is_unknown(error["type"]))
        if own := getattr(first.get("ctx", {}).get("error"), "__cause__", None):
            raise own from None
        if _is_unknown(first["type"]):
            raise refusal(Misfit("unknown", first["loc"], first["input"], shape)) from None
        kind: Literal["missing", "wrong"] = "missing" if first["type"] == "missing" else "wrong"
        raise refusal(Misfit(kind, first["loc"], first["input"], shape)) from None
    return checked


def parsed_by(parse: Callable[[Any], object]) -> PlainValidator:
    """For `Annotated`: a field that one of the game's own parsers reads."""

    def validate(value: object) -> object:
        try:
            return parse(value)
        except BadInput as error:
            raise ValueError from error

    return PlainValidator(validate)


def choices_of(shape: type, field: str) -> tuple[object, ...]:
    """Every value of a switch or a Literal, and nothing for any other field."""
    info = _fields(shape)[field]
    if info.annotation is bool:
        return (False, True) if info.default is False else (True, False)
    return get_args(info.annotation) if get_origin(info.annotation) is Literal else ()


def _is_unknown(error_type: str) -> bool:
    return error_type == "unexpected_keyword_argument"


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


@cache
def _fields(shape: type) -> dict[str, FieldInfo]:
    return {
        name: FieldInfo.from_annotated_attribute(field.type, field.default)
        for name, field in vars(shape)["__dataclass_fields__"].items()
    }
