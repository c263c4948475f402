"""A pass or a hand in progress, from the boxes of a form. The player sits South."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from tutor.errors import BadInput, TutorError
from tutor.formats.faults import NotationError
from tutor.formats.lines import read_sheet
from tutor.formats.position_faults import BoxError, check_position
from tutor.formats.rule_text import rule_values
from tutor.formats.seating import check_one_name_a_seat, seating_of
from tutor.formats.tokens import of_kind, tokens_of
from tutor.formats.tricks import check_lengths, plays_of
from tutor.formats.typed_cards import read_holding
from tutor.formats.vocabulary import ME, TokenKind
from tutor.game.cards import HAND_SIZE, PASS_SIZE, Move, in_order
from tutor.game.rules import Rules, parse_rules
from tutor.game.scoring import parse_scores
from tutor.game.seats import HOLD, LEARNER, PASS_STEPS, SEATS, parse_direction, parse_seat
from tutor.game.tricks import Play
from tutor.game.view import View

BOX_LIMIT = 2000


def parse_position(boxes: Mapping[str, str], passing: bool) -> View:
    """A view in which it is South's turn. Raises BoxError.

    The boxes are `cards`, `direction`, `rules` and a score for each seat (`N`...), and in play
    also `passed`, `received`, `tricks` and `leader`, for a first trick that names none.
    """
    with _reading(boxes, "direction") as text:
        direction = HOLD if _is_forgotten(text) else _direction(text)
        if passing and direction == HOLD:
            raise BadInput("bad_pass", "Choose where the cards go: left, across or right.")
    with _reading(boxes, "rules") as text:
        rules = parse_rules(rule_values(text))
    scores = parse_scores({seat: _score(boxes, seat) for seat in SEATS})
    view = View(LEARNER, direction, _cards(boxes, "cards"), rules=rules, scores=scores)
    if passing:
        return check_position(view, [])
    plays, lines = _plays(boxes, rules)
    asked = ["direction"] if direction == HOLD else ["direction", "passed", "received"]
    if any(_is_forgotten(boxes.get(box, "")[:BOX_LIMIT]) for box in asked):
        view = replace(view, direction=HOLD, pass_forgotten=True)
    elif direction != HOLD:
        view = replace(view, passed=_pass(boxes, "passed"), received=_pass(boxes, "received"))
    return check_position(replace(view, plays=plays), lines)


@contextmanager
def _reading(boxes: Mapping[str, str], box: str) -> Iterator[str]:
    try:
        text = boxes.get(box, "")
        if len(text) > BOX_LIMIT:
            raise BadInput("too_large", f"This box takes at most {BOX_LIMIT} characters.")
        yield text
    except NotationError as error:
        raise BoxError(error.code, error.cause, box, error.line) from error
    except TutorError as error:
        raise BoxError(error.code, error.message, box) from error


def _is_forgotten(text: str) -> bool:
    tokens = tokens_of(text)
    return (
        bool(of_kind(tokens, TokenKind.FORGOT)) and len(of_kind(tokens, TokenKind.CARD)) < PASS_SIZE
    )


def _direction(text: str) -> str:
    said = [HOLD if token.kind is TokenKind.NONE else token.value for token in tokens_of(text)]
    return parse_direction(next((way for way in said if way in PASS_STEPS), text))


def _cards(boxes: Mapping[str, str], box: str) -> Move:
    with _reading(boxes, box) as text:
        try:
            return in_order(read_holding(text))
        except BadInput as error:
            raise NotationError(error.code, error.message, _line_of(error, text)) from error


def _line_of(fault: BadInput, text: str) -> int | None:
    """In a holding of several lines, the one with which the fault appears."""
    lines = text.split("\n")
    for count in range(1, len(lines) + 1) if 1 < len(lines) <= HAND_SIZE else ():
        try:
            read_holding("\n".join(lines[:count]))
        except BadInput as error:
            if error.message == fault.message:
                return count
    return None


def _pass(boxes: Mapping[str, str], box: str) -> Move:
    cards = _cards(boxes, box)
    if len(cards) != PASS_SIZE:
        cause = f"Give the three cards that you {box}, or choose “No pass” or “I don't remember”."
        raise BoxError("bad_pass", cause, box)
    return cards


def _score(boxes: Mapping[str, str], seat: str) -> int:
    with _reading(boxes, seat) as text:
        total = text.strip().replace("−", "-") or "0"
        whole = total.removeprefix("-").isdecimal()
        return sum(parse_scores({seat: int(total) if whole else total}))


def _plays(boxes: Mapping[str, str], rules: Rules) -> tuple[tuple[Play, ...], list[int]]:
    with _reading(boxes, "leader") as text:
        said = [LEARNER if token.player == ME else token.player for token in tokens_of(text)]
        leader = parse_seat(said[0] if len(said) == 1 else text) if text else None
    with _reading(boxes, "tricks") as text:
        sheet = read_sheet(text, only_tricks=True)
        check_lengths(sheet.tricks, finished=False)
        sheet.same_players.append((LEARNER, ME, 0))
        if sheet.tricks and not sheet.tricks[0].leader and not sheet.tricks[0].owners:
            sheet.tricks[0].leader = leader
        seating = seating_of(sheet)
        plays = plays_of(sheet.tricks, seating, rules, finished=False)
        check_one_name_a_seat(sheet, seating)
        return plays
