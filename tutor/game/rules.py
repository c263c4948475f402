"""The house rules of one game."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt, with_config

from tutor.english import listed
from tutor.errors import BadInput, quoted
from tutor.game.scoring import PENALTIES, WITH_JACK, Scoring, Totals, by_seat
from tutor.game.seats import HOLD, Direction, Seat
from tutor.validation import Misfit, validated

TARGETS = range(25, 501)
Target = Annotated[
    StrictInt,
    Field(
        ge=TARGETS[0],
        le=TARGETS[-1],
        description=f"a whole number from {TARGETS[0]} to {TARGETS[-1]}",
    ),
]
PassOrder = Literal["left-right-across", "left-across-right", "left", "none"]


@with_config(extra="forbid")
@dataclass(frozen=True)
class Rules:
    """A field's annotation is all that its checking needs."""

    pass_order: PassOrder = "left-right-across"
    queen_breaks_hearts: StrictBool = True
    queen_lead_needs_broken_hearts: StrictBool = False
    moon: Literal["add", "subtract", "choose"] = "add"
    target: Target = 100
    tie: Literal["share", "play_on"] = "share"
    jack_of_diamonds: StrictBool = False
    points_on_first_trick: StrictBool = False
    lead_hearts_any_time: StrictBool = False
    hearts_instead_of_queen: StrictBool = False
    hold_round: StrictBool = True

    @property
    def directions(self) -> tuple[Direction, ...]:
        """One cycle of passes, of one to four rounds."""
        if self.pass_order == "none":
            return (HOLD,)
        passes = tuple(self.pass_order.split("-"))
        return (*passes, HOLD) if self.hold_round and len(passes) > 1 else passes

    def direction_after(self, direction: Direction) -> Direction:
        """A game may begin with a direction from outside its cycle, which then starts afresh."""
        cycle = self.directions
        return cycle[(cycle.index(direction) + 1) % len(cycle) if direction in cycle else 0]

    @property
    def scoring(self) -> Scoring:
        return Scoring(WITH_JACK if self.jack_of_diamonds else PENALTIES)

    def winners(self, totals: Totals) -> tuple[Seat, ...]:
        """Who has won with these totals after a whole hand; nobody while the game goes on."""
        lowest = tuple(seat for seat, total in by_seat(totals).items() if total == min(totals))
        if max(totals) < self.target or (len(lowest) > 1 and self.tie == "play_on"):
            return ()
        return lowest

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))

    def changes(self) -> dict[str, Any]:
        """The rules that differ from the usual ones."""
        usual = DEFAULT_RULES.to_json()
        return {name: value for name, value in self.to_json().items() if value != usual[name]}


DEFAULT_RULES = Rules()


def parse_rules(value: object) -> Rules:
    """Rules from a JSON object. A missing key, or a missing object, takes the default."""
    return DEFAULT_RULES if value is None else validated(Rules, value, _refusal)


def _refusal(misfit: Misfit) -> BadInput:
    if misfit.kind == "unknown":
        known = listed(sorted(DEFAULT_RULES.to_json(), key=lambda name: name == "target"))
        message = f"There is no rule {quoted(misfit.field)}. The rules are {known}."
    elif misfit.field:
        message = f"The rule {misfit.field} {misfit.must_be}."
    else:
        message = f'"rules" must be an object, not {quoted(misfit.value)}.'
    return BadInput("bad_rules", message)
