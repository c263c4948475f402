"""A pass or a hand in progress, from the boxes of a form. The player sits South."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from tutor.english import counted
from tutor.errors import BadInput, TutorError
from tutor.formats.lines import (
    NotationError,
    read_direction,
    read_rules,
    read_seat,
    read_sheet,
)
from tutor.formats.tricks import plays_of
from tutor.formats.typed_cards import read_holding
from tutor.game.cards import PASS_SIZE, Move, in_order
from tutor.game.rules import Rules
from tutor.game.scoring import parse_scores
from tutor.game.seats import HOLD, LEARNER, SEAT_NAMES, SEATS
from tutor.game.tricks import Play, last_trick
from tutor.game.view import View
from tutor.game.view_parsing import check_view
from tutor.game.words import card_name

BOX_LIMIT = 2000


class BoxError(BadInput):
    """A fault, and the name of the box to put it right in."""

    def __init__(self, error: TutorError, box: str) -> None:
        super().__init__(error.code, error.message)
        self.box = box
        self.line = error.line if isinstance(error, NotationError) else None


@contextmanager
def _reading(boxes: Mapping[str, str], box: str) -> Iterator[str]:
    try:
        text = boxes.get(box, "")
        if len(text) > BOX_LIMIT:
            raise BadInput("too_large", f"This box takes at most {BOX_LIMIT} characters.")
        yield text
    except TutorError as error:
        raise BoxError(error, box) from error


def parse_position(boxes: Mapping[str, str], passing: bool) -> View:
    """A view in which it is South's turn. Raises BoxError.

    The boxes are `cards`, `direction`, `rules` and a score for each seat (`N`...), and in play
    also `passed`, `received`, `tricks` and `leader`, for a first trick that names none.
    """
    with _reading(boxes, "direction") as text:
        direction = read_direction(text)
        if passing and direction == HOLD:
            raise BadInput("bad_pass", "Choose where the cards go: left, across or right.")
    with _reading(boxes, "rules") as text:
        rules = read_rules(text)
    scores = parse_scores({seat: _score(boxes, seat) for seat in SEATS})
    view = View(LEARNER, direction, _cards(boxes, "cards"), rules=rules, scores=scores)
    if not passing:
        view = _in_play(view, boxes)
    with _reading(boxes, "cards"):
        if len(view.hand) != (wanted := view.cards_left[LEARNER]):
            raise BadInput(
                "impossible_view",
                f"You should hold {counted(wanted, 'card')} here, and this is {len(view.hand)}.",
            )
    with _reading(boxes, "cards" if passing else "tricks"):
        check_view(view)
        if not view.is_my_turn:
            raise BadInput("not_your_turn", _why_not_my_turn(view))
    return view


def _in_play(view: View, boxes: Mapping[str, str]) -> View:
    plays = _plays(boxes, view.rules)
    # People often give the thirteen cards that they started with.
    hand = tuple(card for card in view.hand if Play(LEARNER, card) not in plays)
    if view.direction == HOLD:
        return replace(view, hand=hand, plays=plays)
    passed, received = _pass(boxes, "passed"), _pass(boxes, "received")
    return replace(view, hand=hand, plays=plays, passed=passed, received=received)


def _cards(boxes: Mapping[str, str], box: str) -> Move:
    with _reading(boxes, box) as text:
        cards = read_holding(text)
        if repeated := [card for card in cards if cards.count(card) > 1]:
            raise BadInput("card_twice", f"The {card_name(repeated[0])} is given twice.")
        return in_order(cards)


def _pass(boxes: Mapping[str, str], box: str) -> Move:
    cards = _cards(boxes, box)
    with _reading(boxes, box):
        if len(cards) != PASS_SIZE:
            raise BadInput("bad_pass", f"Give the three cards that you {box}, or choose “No pass”.")
    return cards


def _score(boxes: Mapping[str, str], seat: str) -> int:
    with _reading(boxes, seat) as text:
        total = text.strip().replace("−", "-") or "0"
        whole = total.removeprefix("-").isdecimal()
        return sum(parse_scores({seat: int(total) if whole else total}))


def _plays(boxes: Mapping[str, str], rules: Rules) -> tuple[Play, ...]:
    with _reading(boxes, "leader") as text:
        leader = read_seat(text) if text else None
    with _reading(boxes, "tricks") as text:
        tricks = read_sheet(text, only_tricks=True).tricks
        if tricks and tricks[0].leader is None:
            tricks[0] = replace(tricks[0], leader=leader)
        return plays_of(tricks, rules, finished=False)


def _why_not_my_turn(view: View) -> str:
    if not view.hand:
        return "You have no cards left. Use “Review a finished round”."
    if not view.plays:
        return "The player with the 2♣ starts. Add the cards played before your turn."
    name = SEAT_NAMES[last_trick(view.plays).next_seat]
    return f"It is {name}'s turn here. Add the cards played before your turn."
