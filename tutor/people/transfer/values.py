"""The kinds of value in a progress file. Each fits its column on every database."""

from datetime import UTC, date, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, AwareDatetime, Field

from tutor.game.rules import parse_rules
from tutor.game.view_parsing import parse_view
from tutor.validation import parsed_by

LARGEST = 10**9


def text(longest: int) -> Any:
    """With no control character, which PostgreSQL may refuse."""
    return Field(strict=True, max_length=longest, pattern=r"^[^\x00-\x1f]*$")


def between(least: float, most: float) -> Any:
    return Field(strict=True, ge=least, le=most)


Count = Annotated[int, between(0, LARGEST)]
Number = Annotated[float, between(-LARGEST, LARGEST)]
Sentences = Annotated[str, text(2000)]
GameId = Annotated[str, Field(strict=True, pattern="^[0-9a-f]{16}$")]
Time = Annotated[
    AwareDatetime,
    Field(ge=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(2200, 1, 1, tzinfo=UTC)),
    AfterValidator(lambda time: time.astimezone(UTC)),
]
Day = Annotated[
    str,
    Field(strict=True, pattern=r"^2[01]\d\d-\d\d-\d\d$"),
    AfterValidator(lambda day: date.fromisoformat(day).isoformat()),
]
CardList = Annotated[
    list[Annotated[str, Field(pattern="^[2-9TJQKA][CDHS]$")]], Field(max_length=52)
]
RulesJson = Annotated[dict[str, Any], parsed_by(lambda rules: parse_rules(rules).to_json())]
ViewJson = Annotated[dict[str, Any], parsed_by(lambda view: parse_view(view).to_json())]
