"""Why a typed position is impossible, traced to the box and the line at fault."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.english import counted
from tutor.formats.faults import NotationError
from tutor.formats.remedies import remedy_for_play
from tutor.formats.tricks import rule_against
from tutor.game.cards import DECK, HAND_SIZE, Card, in_order, in_suit
from tutor.game.hidden import can_be_dealt, possible_cards, ruled_out
from tutor.game.seats import LEARNER, SEAT_NAMES
from tutor.game.tricks import last_trick
from tutor.game.view import View
from tutor.game.view_parsing import check_view
from tutor.game.words import card_name, card_names

IMPOSSIBLE = "impossible_view"


class BoxError(NotationError):
    """A fault, and the name of the box to put it right in."""

    def __init__(self, code: str, cause: str, box: str, line: int | None = None) -> None:
        super().__init__(code, cause, line)
        self.box = box


def check_position(typed: View, lines: Sequence[int]) -> View:
    """The view, if it is possible and South's turn. `lines` has the line of each play."""
    # People often give the thirteen cards that they started with.
    own_plays = {card for seat, card in typed.plays if seat == LEARNER}
    view = replace(typed, hand=in_order(set(typed.hand) - own_plays))
    _check_hand(view, typed.hand, lines)
    _check_pass(view, lines)
    _check_plays(view, lines)
    if not view.is_my_turn:
        raise BoxError("not_your_turn", _why_not_my_turn(view), "tricks", max(lines, default=None))
    check_view(view)
    return view


def _whereabouts(view: View, card: Card, lines: Sequence[int]) -> str:
    for (seat, played), line in zip(view.plays, lines, strict=True):
        if played == card:
            who = "you play" if seat == LEARNER else f"{SEAT_NAMES[seat]} plays"
            return f"{who} it on line {line} of the cards played"
    if card in view.hand:
        return "it is among the cards you hold"
    if card in view.passed:
        return "it is among the three you passed"
    return "you neither hold it nor have played it"


def _check_hand(view: View, typed: Sequence[Card], lines: Sequence[int]) -> None:
    wanted = view.cards_left[LEARNER]
    for (seat, card), line in zip(view.plays, lines, strict=True):
        is_short = len(view.hand) < wanted == len(typed) < HAND_SIZE
        if card in typed and (seat != LEARNER or is_short):
            twice = f"The {card_name(card)} is given more than once"
            if len(view.hand) > wanted or (card in view.passed and seat == view.receiver):
                cause = f"{twice}: it is here, and {_whereabouts(view, card, lines)}."
                raise BoxError(IMPOSSIBLE, cause, "cards")
            raise BoxError(
                IMPOSSIBLE, f"{twice}: here, and among the cards you hold.", "tricks", line
            )
    if len(view.hand) != wanted:
        cause = f"You should hold {counted(wanted, 'card')} here, and this is {len(view.hand)}."
        raise BoxError(IMPOSSIBLE, cause, "cards")


def _check_pass(view: View, lines: Sequence[int]) -> None:
    holders = {card: seat for seat, card in view.plays} | dict.fromkeys(view.hand, LEARNER)
    for card in view.received:
        if holders.get(card) != LEARNER:
            where = _whereabouts(view, card, lines)
            cause = f"You received the {card_name(card)}, but {where}."
            raise BoxError(IMPOSSIBLE, cause, "received")
    for card in view.passed:
        if holders.get(card, view.receiver) != view.receiver:
            cause = f"You passed the {card_name(card)} to {SEAT_NAMES[view.receiver]}"
            raise BoxError(IMPOSSIBLE, f"{cause}, but {_whereabouts(view, card, lines)}.", "passed")


def _check_plays(view: View, lines: Sequence[int]) -> None:
    known = {view.receiver: in_order(set(view.passed) - view.played), LEARNER: view.hand}
    for at, ((seat, _), line) in enumerate(zip(view.plays, lines, strict=True)):
        if held := [card for card in known.get(seat, ()) if ruled_out(view, at, card)]:
            held = [*in_suit(held, view.tricks[at // 4].suit)] or held
            code, rule = rule_against(view.plays, at, held[0])
            who = "you still hold" if seat == LEARNER else f"you passed {SEAT_NAMES[seat]}"
            remedy = remedy_for_play(view, at, held, finished=False)
            raise BoxError(
                code, f"{rule}: {who} the {card_names(held[:3])}.{remedy}", "tricks", line
            )
    if can_be_dealt(possible_cards(view), view.cards_left):
        return
    for at, ((seat, _), line) in enumerate(zip(view.plays, lines, strict=True)):
        later = [card for by, card in view.plays[at + 1 :] if by == LEARNER]
        then = replace(view, hand=in_order([*view.hand, *later]), plays=view.plays[: at + 1])
        barred = [card for card in DECK if card in view.unseen and ruled_out(view, at, card)]
        if barred and not can_be_dealt(possible_cards(then), then.cards_left):
            proof = barred[-1] if at < 4 else barred[0]
            code, rule = rule_against(view.plays, at, proof)
            cause = f"{rule}: {SEAT_NAMES[seat]} must have held another card to play."
            cause += remedy_for_play(view, at, [proof], finished=False)
            raise BoxError(code, cause, "tricks", line)
    cause = "The unseen cards cannot be shared among the other players. Check who followed suit."
    raise BoxError(IMPOSSIBLE, cause, "tricks", lines[-1])


def _why_not_my_turn(view: View) -> str:
    if not view.hand:
        return "You have no cards left. Use “Review a finished round”."
    if not view.plays:
        return "The player with the 2♣ starts. Add the cards played before your turn."
    name = SEAT_NAMES[last_trick(view.plays).next_seat]
    return f"It is {name}'s turn here. Add the cards played before your turn."
