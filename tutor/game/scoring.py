"""What cards are worth, and what a finished hand adds to the totals."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias, TypedDict

from tutor.errors import BadInput, quoted
from tutor.game.cards import JACK, PENALTY_CARDS, QUEEN, Card, in_order
from tutor.game.seats import SEATS, Seat, parse_seat
from tutor.game.tricks import Won

Totals: TypeAlias = tuple[int, ...]
"""Four numbers in the order of SEATS."""

NO_SCORE: Totals = (0, 0, 0, 0)
SCORE_LIMIT = 9999
MOON_CHOICES = ("add", "subtract")

HEART_POINTS, QUEEN_POINTS = 1, 13
JACK_POINTS = -10
PENALTIES = {c: QUEEN_POINTS if c == QUEEN else HEART_POINTS for c in in_order(PENALTY_CARDS)}
MOON_POINTS = sum(PENALTIES.values())
WITH_JACK = PENALTIES | {JACK: JACK_POINTS}


class ScoringJson(TypedDict):
    heart: int
    queen: int
    jack: int
    moon: int


@dataclass(frozen=True)
class Scoring:
    """Get it from `Rules.scoring`. A card may have a value without being a penalty card."""

    values: Mapping[Card, int]

    @property
    def fair_share(self) -> float:
        """The mean of the four scores in a hand with no moon."""
        return sum(self.values.values()) / len(SEATS)

    def jack_taker(self, won: Won) -> Seat | None:
        """Nobody while the J♦ is out, or where it counts for nothing."""
        return next((seat for seat in SEATS if JACK in won[seat] and JACK in self.values), None)

    def points_in(self, cards: Iterable[Card]) -> int:
        return sum(self.values.get(card, 0) for card in cards)

    def taken(self, won: Won) -> dict[Seat, int]:
        return {seat: self.points_in(won[seat]) for seat in SEATS}

    def is_settled(self, won: Won) -> bool:
        """Whether every card that scores has been taken."""
        return self.values.keys() <= set[Card]().union(*won.values())

    def hand_scores(self, won: Won, moon: str) -> Totals:
        """What a finished hand adds to each total. `moon` is "add" or "subtract"."""
        scores = self.taken(won)
        if shooter := shooter_of(won):
            scores[shooter] -= MOON_POINTS
            if moon == "subtract":
                scores[shooter] -= MOON_POINTS
            else:
                scores = {seat: scores[seat] + MOON_POINTS * (seat != shooter) for seat in SEATS}
        return tuple(scores.values())

    def margin(self, won: Won, seat: Seat) -> float:
        """A seat's score for the hand minus the mean of all four, however a moon is scored."""
        scores = self.hand_scores(won, "add")
        return by_seat(scores)[seat] - sum(scores) / len(SEATS)

    def to_json(self) -> ScoringJson:
        return {
            "heart": HEART_POINTS,
            "queen": self.values[QUEEN],
            "jack": self.values.get(JACK, 0),
            "moon": MOON_POINTS,
        }


def shooter_of(won: Won) -> Seat | None:
    """Decided by the cards, never by a sum of points."""
    return next((seat for seat in SEATS if won[seat] >= PENALTY_CARDS), None)


def by_seat(totals: Totals) -> dict[Seat, int]:
    return dict(zip(SEATS, totals, strict=True))


def added(totals: Totals, scores: Totals) -> Totals:
    return tuple(total + score for total, score in zip(totals, scores, strict=True))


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
