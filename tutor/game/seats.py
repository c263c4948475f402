"""The four seats, and the directions in which cards are passed."""

from typing import TypeAlias

from tutor.errors import BadInput, quoted

Seat: TypeAlias = str
Direction: TypeAlias = str

SEATS: tuple[Seat, ...] = ("N", "E", "S", "W")
LEARNER: Seat = "S"
SEAT_NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}
HOLD: Direction = "hold"
PASS_STEPS: dict[Direction, int] = {"left": 1, "across": 2, "right": 3, HOLD: 0}


def seat_after(seat: Seat, steps: int = 1) -> Seat:
    """The seat that many places clockwise."""
    return SEATS[(SEATS.index(seat) + steps) % 4]


def clockwise_from(seat: Seat) -> tuple[Seat, ...]:
    at = SEATS.index(seat)
    return SEATS[at:] + SEATS[:at]


def passes_to(seat: Seat, direction: Direction) -> Seat:
    return seat_after(seat, PASS_STEPS[direction])


def receives_from(seat: Seat, direction: Direction) -> Seat:
    return seat_after(seat, -PASS_STEPS[direction])


def parse_seat(value: object) -> Seat:
    if not isinstance(value, str) or value not in SEATS:
        raise BadInput("unknown_seat", f"Not a seat: {quoted(value)}. Use N, E, S or W.")
    return value


def parse_direction(value: object) -> Direction:
    if not isinstance(value, str) or value not in PASS_STEPS:
        raise BadInput(
            "unknown_direction",
            f"Not a direction: {quoted(value)}. Use left, across, right or hold.",
        )
    return value
