"""A position as paper shows it: all that the table would, with nothing left behind a tap."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from tutor.course.history import PASS, TRICKS, history_lines
from tutor.english import figure
from tutor.game.cards import JACK, Card
from tutor.game.scoring import by_seat
from tutor.game.seats import HOLD, LEARNER, SEAT_NAMES, Seat, clockwise_from
from tutor.game.tricks import Trick
from tutor.game.view import View
from tutor.game.words import card_name
from tutor.web.rule_words import house_rules

PLAYERS = SEAT_NAMES | {LEARNER: "You"}
EVERYTHING = ("points", "facts", "history")
WAYS = {"left": "to the left", "right": "to the right", "across": "across"}


@dataclass(frozen=True)
class Place:
    """One player's part in a trick. They have no card until they have played."""

    seat: Seat
    card: Card | None


@dataclass(frozen=True)
class Diagram:
    """`places` are in the order of play, and `earlier` are the tricks to list."""

    hand: tuple[Card, ...]
    trick_number: int = 0
    places: tuple[Place, ...] = ()
    earlier: tuple[Trick, ...] = ()
    notes: tuple[str, ...] = ()


def diagram_of(
    view: View,
    show: Collection[str] = EVERYTHING,
    history: Collection[str] = (PASS, TRICKS),
    ask: str = "",
) -> Diagram:
    """A question keeps the last trick on the table, and is not told what it would `ask`."""
    told = history if "history" in show else ()
    on_table = view.tricks[-1] if ask and view.plays else view.trick
    number = on_table.number if on_table else view.trick_number
    places: tuple[Place, ...] = ()
    if on_table or not (ask or view.is_passing):
        played = dict(on_table.plays) if on_table else {}
        order = clockwise_from(on_table.leader if on_table else view.seat)
        places = tuple(Place(seat, played.get(seat)) for seat in order)
    notes = (
        *(f"House rule: {rule}" for rule in house_rules(view.rules)),
        *(_facts(view, ask, PASS in told) if "facts" in show else ()),
        *history_lines(view, told),
        *(_points(view) if "points" in show and view.trick_number > 1 else ()),
        *([f"Totals before this round: {_by_player(by_seat(view.scores))}."] * any(view.scores)),
    )
    listed_before = number if ask.startswith("trick-") else view.trick_number
    earlier = view.tricks[: listed_before - 1] if TRICKS in told else ()
    return Diagram(view.hand, number, places, earlier, notes)


def _facts(view: View, ask: str, is_pass_told: bool) -> Iterator[str]:
    if view.is_passing:
        receiver = "" if ask else f", to {SEAT_NAMES[view.receiver]}"
        yield f"The pass goes {WAYS[view.direction]}{receiver}."
        return
    if view.direction != HOLD and not is_pass_told:
        yield f"The pass went {WAYS[view.direction]}."
    if view.trick_number > 1 and not view.rules.lead_hearts_any_time and ask != "hearts-broken":
        yield f"Hearts are {'broken' if view.hearts_broken else 'not broken'}."


def _points(view: View) -> Iterator[str]:
    if any(view.taken.values()):
        yield f"Points this round: {_by_player(view.taken)}."
    else:
        yield "Nobody has any points this round."
    if taker := view.rules.scoring.jack_taker(view.won):
        yield f"{PLAYERS[taker]} won the {card_name(JACK)}."


def _by_player(numbers: dict[Seat, int]) -> str:
    names = SEAT_NAMES | {LEARNER: "you"}
    return ", ".join(
        f"{names[seat]}\xa0{figure(numbers[seat])}" for seat in clockwise_from(LEARNER)
    )
