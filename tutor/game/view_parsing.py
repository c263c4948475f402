"""The checked boundary: a view from JSON, refused unless legal play can lead to it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, NoReturn

from tutor.english import counted
from tutor.errors import BadInput
from tutor.game.cards import DECK, PASS_SIZE, TWO_OF_CLUBS, Card, Move, parse_card, parse_cards
from tutor.game.hidden import can_be_dealt, possible_cards, ruled_out
from tutor.game.rules import DEFAULT_RULES, Rules, parse_rules
from tutor.game.scoring import NO_SCORE, Totals, parse_scores
from tutor.game.seats import HOLD, SEAT_NAMES, Direction, Seat, parse_direction, parse_seat
from tutor.game.tricks import Play, last_trick
from tutor.game.view import View
from tutor.game.words import card_name, card_names
from tutor.validation import Misfit, parsed_by, validated


def _parse_plays(value: object) -> tuple[Play, ...]:
    if (
        not isinstance(value, list | tuple)
        or len(value) > len(DECK)
        or not all(isinstance(play, list | tuple) and len(play) == 2 for play in value)
    ):
        raise BadInput("bad_request", '"plays" must list at most 52 pairs such as ["N", "2C"].')
    return tuple(Play(parse_seat(seat), parse_card(card)) for seat, card in value)


@dataclass
class ViewFields:
    seat: Annotated[Seat, parsed_by(parse_seat)]
    direction: Annotated[Direction, parsed_by(parse_direction)]
    hand: Annotated[Move, parsed_by(partial(parse_cards, field="hand"))]
    passed: Annotated[Move, parsed_by(partial(parse_cards, field="passed"))] = ()
    received: Annotated[Move, parsed_by(partial(parse_cards, field="received"))] = ()
    plays: Annotated[tuple[Play, ...], parsed_by(_parse_plays)] = ()
    rules: Annotated[Rules, parsed_by(parse_rules)] = DEFAULT_RULES
    scores: Annotated[Totals, parsed_by(parse_scores)] = NO_SCORE
    pass_forgotten: Annotated[bool, parsed_by(lambda value: value is True)] = False


def _refusal(misfit: Misfit) -> BadInput:
    if misfit.field:
        return BadInput("bad_request", f'The view has no "{misfit.field}".')
    return BadInput("bad_request", "A view must be a JSON object.")


def parse_view(value: object) -> View:
    """Raises BadInput, naming the cause. Keys that are not part of a view are ignored."""
    fields = validated(ViewFields, value, _refusal)
    fields.pass_forgotten &= fields.direction == HOLD
    view = View(**vars(fields))
    check_view(view)
    return view


def check_view(view: View) -> None:
    """Raises BadInput unless some deal, legally played, gives this view."""
    _check_once([*view.hand, *(card for _, card in view.plays)])
    _check_turns(view)
    if len(view.hand) != view.cards_left[view.seat]:
        wanted = counted(view.cards_left[view.seat], "card")
        _impossible(f"The hand should have {wanted} at this point, not {len(view.hand)}.")
    _check_pass(view)
    _check_plays(view)
    if not can_be_dealt(possible_cards(view), view.cards_left):
        _impossible(
            "The unseen cards cannot be shared among the other players: "
            "the pass and the suits they have run out of leave no room."
        )


def _impossible(message: str) -> NoReturn:
    raise BadInput("impossible_view", message)


def _check_once(cards: Iterable[Card]) -> None:
    if repeated := [card for card, times in Counter(cards).items() if times > 1]:
        _impossible(f"The {card_name(repeated[0])} is given more than once.")


def _check_turns(view: View) -> None:
    if view.plays and view.plays[0].card != TWO_OF_CLUBS:
        _impossible(f"The first card must be the 2♣, not the {card_name(view.plays[0].card)}.")
    for at, (seat, card) in enumerate(view.plays[1:], 1):
        turn = last_trick(view.plays[:at]).next_seat
        if seat != turn:
            _impossible(
                f"On trick {at // 4 + 1} it was {SEAT_NAMES[turn]}'s turn, "
                f"but {SEAT_NAMES[seat]} played the {card_name(card)}."
            )


def _check_pass(view: View) -> None:
    if view.direction == HOLD and (view.passed or view.received):
        _impossible("No cards are passed or received when the direction is hold.")
    if view.direction == HOLD or not (view.passed or view.received or view.plays):
        return
    if not len(view.passed) == len(view.received) == PASS_SIZE:
        _impossible("After the pass, three cards must be passed and three received.")
    _check_once(view.passed + view.received)
    holders = {card: seat for seat, card in view.plays} | dict.fromkeys(view.hand, view.seat)
    if lost := [card for card in view.received if holders.get(card) != view.seat]:
        _impossible(
            f"{SEAT_NAMES[view.seat]} received the {card_names(lost)}, "
            "but neither holds nor played the same."
        )
    for card in view.passed:
        if holders.get(card, view.receiver) != view.receiver:
            _impossible(
                f"The {card_name(card)} was passed to {SEAT_NAMES[view.receiver]}, "
                f"so {SEAT_NAMES[holders[card]]} cannot have it."
            )


def _check_plays(view: View) -> None:
    known = {view.receiver: set(view.passed) - view.played, view.seat: set(view.hand)}
    for at, (seat, played) in enumerate(view.plays):
        held = known.get(seat, set()) | {card for by, card in view.plays[at:] if by == seat}
        if instead := [card for card in held if ruled_out(view, at, card)]:
            _impossible(
                f"{SEAT_NAMES[seat]} could not play the {card_name(played)} on trick "
                f"{at // 4 + 1} while holding the {card_names(instead)}."
            )
