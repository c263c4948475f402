"""A view as the table draws it. Every rule is applied here, so that the browser needs none."""

from typing import NotRequired, TypedDict

from tutor.english import counted
from tutor.game.cards import JACK, PASS_SIZE, PENALTY_CARDS, QUEEN, Card, in_suit
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards, refused_cards
from tutor.game.scoring import JACK_POINTS, by_seat, shooter_of
from tutor.game.seats import SEAT_NAMES, SEATS, Direction, Seat, receives_from
from tutor.game.tricks import Trick, last_trick
from tutor.game.view import View, hearts_broken
from tutor.game.words import SUIT_NAMES, card_name

PASS_WAYS = {"left": "on your left", "across": "across the table", "right": "on your right"}


class TrickState(TypedDict):
    plays: list[list[str]]
    winner: Seat | None
    points: int
    line: str


class TableState(TypedDict):
    """`choose` cards are wanted. `gathered` clears a finished trick away although none is.

    Fields that end in `_at` count plays from 0. `jack_at` is None unless the J♦ scores.
    `follows` is the leader, if the seat must follow suit.
    """

    seat: Seat
    direction: Direction
    hand: list[Card]
    hands: dict[Seat, list[Card]]
    counts: dict[Seat, int]
    choose: int
    legal: list[Card]
    refused: dict[Card, str]
    follows: Seat | None
    prompt: str
    turn: Seat | None
    tricks: list[TrickState]
    show_winner: bool
    gathered: NotRequired[bool]
    taken: dict[Seat, int]
    scores: dict[Seat, int]
    passed: list[Card]
    received: list[Card]
    passes_to: Seat
    receives_from: Seat
    hearts_wait: bool
    broken_at: int | None
    queen_at: int | None
    jack_at: int | None
    moon_at: int | None
    shooter: Seat | None


def table_state(view: View, prompt: str | None = None, hand: Hand | None = None) -> TableState:
    """What static/js/table/table.js draws. With `hand`, the other three hands lie face up."""
    legal, trick = legal_cards(view), view.trick
    return {
        "seat": view.seat,
        "direction": "not known" if view.pass_forgotten else view.direction,
        "hand": list(view.hand),
        "hands": {seat: list(hand.held(seat)) for seat in view.others} if hand else {},
        "counts": _counts(view),
        "choose": PASS_SIZE if view.is_passing else min(1, len(legal)),
        "legal": list(legal),
        "refused": {card: refusal.message for card, refusal in refused_cards(view).items()},
        "follows": trick.leader if trick and in_suit(view.hand, trick.suit) else None,
        "prompt": prompt_for(view) if prompt is None else prompt,
        "turn": _turn(view),
        "tricks": [_trick(each, view) for each in view.tricks],
        "show_winner": True,
        "taken": view.taken,
        "scores": by_seat(view.scores),
        "passed": list(view.passed),
        "received": list(view.received),
        "passes_to": view.receiver,
        "receives_from": receives_from(view.seat, view.direction),
        "hearts_wait": not view.rules.lead_hearts_any_time,
        "broken_at": _broken_at(view),
        "queen_at": _played_at(view, QUEEN),
        "jack_at": _played_at(view, JACK) if view.rules.jack_of_diamonds else None,
        "moon_at": _moon_at(view),
        "shooter": shooter_of(view.won),
    }


def view_only_state(
    view: View, prompt: str | None = None, hand: Hand | None = None, shows_turn: bool = False
) -> TableState:
    """A table at which no card is wanted."""
    state = table_state(view, prompt, hand)
    turn = state["turn"] if shows_turn else None
    return state | {"choose": 0, "legal": [], "refused": {}, "turn": turn}


def prompt_for(view: View) -> str:
    """What to do now, in one short sentence or two."""
    if view.is_passing:
        return (
            f"Pick three cards to pass to {SEAT_NAMES[view.receiver]}, {PASS_WAYS[view.direction]}."
        )
    if not view.hand:
        return "The round is over." if len(view.plays) % 4 == 0 else "You have no cards left."
    if not view.is_my_turn:
        turn = _turn(view)
        return f"{SEAT_NAMES[turn]} is next." if turn else "The player with the 2♣ starts."
    legal = legal_cards(view)
    if not view.plays:
        return "You hold the 2♣, so you start. Play it."
    if trick := view.trick:
        suit = SUIT_NAMES[trick.suit]
        if in_suit(view.hand, trick.suit):
            return f"Follow with a {suit}."
        if legal == view.hand:
            return f"You have no {suit}s. Play any card."
        return f"You have no {suit}s. Play any card but {_barred(view)}."
    if legal == view.hand:
        return "Your lead. Play any card."
    return f"Your lead. Play any card but {_barred(view)}."


def _barred(view: View) -> str:
    barred = refused_cards(view)
    names = ("the " + card_name(card) if card == QUEEN else "a heart" for card in barred)
    return " or ".join(dict.fromkeys(names))


def _turn(view: View) -> Seat | None:
    if view.is_my_turn:
        return view.seat
    if not view.plays or not any(_counts(view).values()):
        return None
    return last_trick(view.plays).next_seat


def _counts(view: View) -> dict[Seat, int]:
    """Everyone was dealt as many cards as this seat, which in a first lesson is under 13."""
    missing = view.cards_left[view.seat] - len(view.hand)
    return {seat: max(0, view.cards_left[seat] - missing) for seat in SEATS}


def _broken_at(view: View) -> int | None:
    plays = enumerate(view.plays)
    return next((at for at, play in plays if hearts_broken([play], view.rules)), None)


def _played_at(view: View, card: Card) -> int | None:
    return next((at for at, play in enumerate(view.plays) if play.card == card), None)


def _moon_at(view: View) -> int | None:
    """The last card of the trick that completes a moon."""
    if not shooter_of(view.won):
        return None
    last = max(trick.number for trick in view.tricks if PENALTY_CARDS.intersection(trick.cards))
    return 4 * last - 1


def _trick(trick: Trick, view: View) -> TrickState:
    plays, points = [list(play) for play in trick.plays], view.points_in(trick.cards)
    if not trick.is_complete:
        return {"plays": plays, "winner": None, "points": points, "line": ""}
    winner = trick.winning.seat
    return {"plays": plays, "winner": winner, "points": points, "line": trick_line(trick, view)}


def trick_line(trick: Trick, view: View) -> str:
    winner, points = trick.winning.seat, view.points_in(trick.cards)
    takes = "You take" if winner == view.seat else f"{SEAT_NAMES[winner]} takes"
    if JACK in trick.cards and view.rules.jack_of_diamonds:
        in_all = " in all" if points != JACK_POINTS else ""
        return f"{takes} the trick and the J♦: {counted(points, 'point')}{in_all}."
    cost = f" and {counted(points, 'point')}" if points else ""
    return f"{takes} the trick{cost}."
