"""From points taken to the scoreboard: the moon, the end of the game, the winners."""

from collections.abc import Mapping
from typing import TypeAlias

from tutor.game.cards import MOON_POINTS
from tutor.game.errors import BadInput, quoted
from tutor.game.rules import Rules
from tutor.game.seats import SEATS, Seat, parse_seat

Totals: TypeAlias = tuple[int, ...]
"""Four numbers in the order of SEATS."""

NO_SCORE: Totals = (0, 0, 0, 0)
SCORE_LIMIT = 9999
MOON_CHOICES = ("add", "subtract")


def by_seat(totals: Totals) -> dict[Seat, int]:
    return dict(zip(SEATS, totals, strict=True))


def shooter_of(taken: Mapping[Seat, int]) -> Seat | None:
    return next((seat for seat in SEATS if taken[seat] == MOON_POINTS), None)


def hand_scores(taken: Mapping[Seat, int], moon: str) -> Totals:
    """What a finished hand adds to each total. `moon` is "add" or "subtract"."""
    if shooter_of(taken) is None:
        return tuple(taken[seat] for seat in SEATS)
    if moon == "subtract":
        return tuple(-taken[seat] for seat in SEATS)
    return tuple(MOON_POINTS - taken[seat] for seat in SEATS)


def added(totals: Totals, scores: Totals) -> Totals:
    return tuple(total + score for total, score in zip(totals, scores, strict=True))


def winners_of(totals: Totals, rules: Rules) -> tuple[Seat, ...]:
    """Who has won with these totals after a whole hand; nobody while the game goes on."""
    lowest = tuple(seat for seat, total in by_seat(totals).items() if total == min(totals))
    if max(totals) < rules.target or (len(lowest) > 1 and rules.tie == "play_on"):
        return ()
    return lowest


def parse_moon_choice(value: object) -> str:
    if not isinstance(value, str) or value not in MOON_CHOICES:
        raise BadInput("bad_choice", f'The choice is "add" or "subtract", not {quoted(value)}.')
    return value


def parse_scores(value: object) -> Totals:
    """Totals from a JSON object such as {"N": 12}. A missing seat has 0."""
    if value is None:
        return NO_SCORE
    if not isinstance(value, dict):
        raise BadInput("bad_scores", '"scores" must be an object such as {"N": 12, "E": 40}.')
    for seat, total in value.items():
        parse_seat(seat)
        if type(total) is not int or abs(total) > SCORE_LIMIT:
            raise BadInput(
                "bad_scores",
                f"The score of {seat} must be a whole number from -{SCORE_LIMIT} to "
                f"{SCORE_LIMIT}, not {quoted(total)}.",
            )
    return tuple(value.get(seat, 0) for seat in SEATS)
