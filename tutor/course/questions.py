"""Questions about the table. Each answer is worked out from South's view alone."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tutor.course.other_tables import cards_each, opening_card, parse_players, points_in_all
from tutor.english import listed
from tutor.errors import BadInput, quoted
from tutor.game.cards import QUEEN, SPADES, SUITS, in_suit, parse_card, rank_of
from tutor.game.hidden import possible_holders
from tutor.game.scoring import added, by_seat, shooter_of
from tutor.game.seats import (
    HOLD,
    LEARNER,
    SEAT_NAMES,
    SEATS,
    Seat,
    parse_seat,
    receives_from,
)
from tutor.game.tricks import Trick
from tutor.game.view import View
from tutor.game.words import SUIT_NAMES, SUIT_SYMBOLS, card_name

NOBODY = "nobody"
ANSWER_NAMES = {
    **SEAT_NAMES,
    LEARNER: "You",
    NOBODY: "Nobody",
    "yes": "Yes",
    "no": "No",
    **{f"{name}s": f"{name.title()}s {SUIT_SYMBOLS[suit]}" for suit, name in SUIT_NAMES.items()},
}


class Ask(NamedTuple):
    """`answers` gives every true answer. `about` reads the word after the question's name."""

    answers: Callable[[View, str], Iterable[object]]
    about: Callable[[str], str] | None = None


def _suit(word: str) -> str:
    if word not in SUITS:
        raise BadInput("bad_question", f"Not a suit: {quoted(word)}. Use C, D, H or S.")
    return word


def _latest(view: View, complete: bool = False) -> Trick:
    if not view.plays or (complete and view.trick):
        raise BadInput("bad_question", "This question needs a finished trick on the table.")
    return view.tricks[-1]


def _passing(view: View) -> View:
    if view.direction == HOLD:
        raise BadInput("bad_question", "This question needs a direction other than hold.")
    return view


def _holders(view: View, card: str) -> tuple[Seat, ...]:
    if card not in view.unseen:
        raise BadInput("bad_question", f"The {card_name(card)} is in plain sight.")
    return possible_holders(view, card)


def _sure_holder(view: View, card: str) -> tuple[Seat, ...]:
    holders = _holders(view, card)
    return holders if len(holders) == 1 else ()


def _round_scores(view: View) -> tuple[int, ...]:
    if view.hand or view.trick:
        raise BadInput("bad_question", "This question needs all thirteen tricks.")
    if view.rules.moon == "choose" and shooter_of(view.won):
        raise BadInput("bad_question", "The score depends on what the shooter chooses.")
    return view.rules.scoring.hand_scores(view.won, view.rules.moon)


def _could_shoot(view: View) -> list[Seat]:
    return [seat for seat in SEATS if view.penalties[seat] == sum(view.penalties.values())]


def _guards(view: View) -> int:
    return sum(rank_of(card) < rank_of(QUEEN) for card in in_suit(view.hand, SPADES))


def _suits(suits: Iterable[str]) -> list[str]:
    return [f"{SUIT_NAMES[suit]}s" for suit in suits]


ASKS = {
    "trick-winner": Ask(lambda view, _: [_latest(view, complete=True).winning.seat]),
    "trick-points": Ask(lambda view, _: [view.points_in(_latest(view).cards)]),
    "points-taken": Ask(lambda view, seat: [view.taken[seat]], parse_seat),
    "hearts-broken": Ask(lambda view, _: ["yes" if view.hearts_broken else "no"]),
    "pass-to": Ask(lambda view, _: [_passing(view).receiver]),
    "pass-from": Ask(lambda view, _: [receives_from(LEARNER, _passing(view).direction)]),
    "guards": Ask(lambda view, _: [_guards(view)]),
    "cards-out": Ask(lambda view, suit: [len(in_suit(view.unseen, suit))], _suit),
    "highest-out": Ask(lambda view, suit: in_suit(view.unseen, suit)[-1:], _suit),
    "dead-suit": Ask(lambda view, _: _suits(s for s in SUITS if not in_suit(view.unseen, s))),
    "shown-void": Ask(
        lambda view, suit: [seat for seat in view.others if (seat, suit) in view.shown_voids], _suit
    ),
    "cannot-hold": Ask(
        lambda view, card: [seat for seat in view.others if seat not in _holders(view, card)],
        parse_card,
    ),
    "must-hold": Ask(_sure_holder, parse_card),
    "could-shoot": Ask(lambda view, _: _could_shoot(view)),
    "lowest-total": Ask(
        lambda view, _: [seat for seat, n in by_seat(view.scores).items() if n == min(view.scores)]
    ),
    "round-score": Ask(lambda view, seat: [by_seat(_round_scores(view))[seat]], parse_seat),
    "game-winner": Ask(lambda view, _: view.rules.winners(added(view.scores, _round_scores(view)))),
    "cards-each": Ask(lambda _, players: [cards_each(players)], parse_players),
    "opening-card": Ask(lambda _, players: [opening_card(players)], parse_players),
    "points-in-all": Ask(lambda _, players: [points_in_all(players)], parse_players),
}


def is_about_other_table(question: str) -> bool:
    """One for three or five players, which our four seats would only confuse."""
    ask = ASKS.get(question.partition(" ")[0])
    return bool(ask and ask.about is parse_players)


def true_answers(question: str, view: View) -> list[str]:
    """For a question such as "cards-out S". Raises BadInput if it makes no sense here."""
    name, _, word = question.partition(" ")
    if name not in ASKS:
        raise BadInput("bad_question", f"Ask {listed(ASKS, 'or')}, not {quoted(name)}.")
    ask = ASKS[name]
    if word and not ask.about:
        raise BadInput("bad_question", f"Nothing should follow {name}.")
    answers = ask.answers(view, ask.about(word) if ask.about else "")
    return [str(answer) for answer in answers] or [NOBODY]


def answer_name(answer: str) -> str:
    """What the button for an answer says. Raises BadInput for something that is no answer."""
    if answer.removeprefix("-").isdecimal():
        return answer.replace("-", "−")
    return ANSWER_NAMES.get(answer) or card_name(parse_card(answer))
