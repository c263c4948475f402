"""The house rules of one game."""

from dataclasses import asdict, dataclass
from typing import Any

from tutor.errors import BadInput, quoted
from tutor.game.scoring import PENALTIES, Scoring, Totals, by_seat
from tutor.game.seats import HOLD, Direction, Seat
from tutor.game.words import listed

TARGETS = range(25, 501)
CHOICES: dict[str, tuple[str, ...] | tuple[bool, ...]] = {
    "pass_order": ("left-right-across", "left-across-right"),
    "queen_breaks_hearts": (True, False),
    "queen_lead_needs_broken_hearts": (False, True),
    "moon": ("add", "subtract", "choose"),
    "tie": ("share", "play_on"),
}


@dataclass(frozen=True)
class Rules:
    pass_order: str = "left-right-across"
    queen_breaks_hearts: bool = True
    queen_lead_needs_broken_hearts: bool = False
    moon: str = "add"
    target: int = 100
    tie: str = "share"

    @property
    def directions(self) -> tuple[Direction, ...]:
        return (*self.pass_order.split("-"), HOLD)

    def direction_after(self, direction: Direction) -> Direction:
        return self.directions[(self.directions.index(direction) + 1) % 4]

    @property
    def scoring(self) -> Scoring:
        return Scoring(PENALTIES)

    def winners(self, totals: Totals) -> tuple[Seat, ...]:
        """Who has won with these totals after a whole hand; nobody while the game goes on."""
        lowest = tuple(seat for seat, total in by_seat(totals).items() if total == min(totals))
        if max(totals) < self.target or (len(lowest) > 1 and self.tie == "play_on"):
            return ()
        return lowest

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


DEFAULT_RULES = Rules()


def parse_rules(value: object) -> Rules:
    """Rules from a JSON object. A missing key, or a missing object, takes the default."""
    if value is None:
        return DEFAULT_RULES
    if not isinstance(value, dict):
        raise BadInput("bad_rules", f'"rules" must be an object, not {quoted(value)}.')
    for key, choice in value.items():
        _check_option(key, choice)
    return Rules(**value)


def _check_option(key: str, choice: object) -> None:
    if key == "target":
        if type(choice) is int and choice in TARGETS:
            return
        wanted = f"a whole number from {TARGETS[0]} to {TARGETS[-1]}"
    elif key in CHOICES:
        # 1 == True in Python, so the type is compared too.
        if type(choice) is type(CHOICES[key][0]) and choice in CHOICES[key]:
            return
        wanted = listed(map(quoted, CHOICES[key]), "or")
    else:
        known = listed([*CHOICES, "target"])
        raise BadInput("bad_rules", f"There is no rule {quoted(key)}. The rules are {known}.")
    raise BadInput("bad_rules", f"The rule {key} must be {wanted}, not {quoted(choice)}.")
