"""Random reasons beside their positions, for a reader to mark."""

import random
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from tutor.advisor.grades import Grade
from tutor.coach.advice import Advice
from tutor.coach.catalogue import LEVEL
from tutor.coach.coach import Coach
from tutor.coach.verdict import Verdict
from tutor.game.cards import SUITS, Card, in_suit
from tutor.game.rules import Rules
from tutor.game.seats import SEAT_NAMES, receives_from
from tutor.game.view import View
from tutor.game.words import card_name, card_names
from tutor.lab.coached_play import CoachedMove, ordinary_play

PER_HAND = 5


class Entry(NamedTuple):
    """`question` has the position, the costs and the move, and `answer` the coach's words."""

    question: str
    answer: str


def reason_sheet(
    coach: Coach, size: int, seed: int, rules: Rules, with_level: bool = True
) -> Iterator[Entry]:
    """`size` entries, drawn from the hints and feedback of ordinary play. None is forced."""
    rng = random.Random(seed)
    drawn = (
        (decision, verdict)
        for number in count()
        for decision, verdict in _draw(ordinary_play(coach, number, seed, rules), rng)
        if with_level or verdict.concept != LEVEL
    )
    for number, (decision, verdict) in zip(range(1, size + 1), drawn, strict=False):
        yield entry_of(number, decision.advice, verdict)


def entry_of(number: int, advice: Advice, verdict: Verdict) -> Entry:
    costs = ", ".join(
        f"{' '.join(map(card_name, option.cards))} {advice.judge.costs.here(option.cards)[0]:.1f}"
        for option in advice.options
    )
    return Entry(
        f"--- {number} ---\n{describe_position(advice.view)}\n"
        f"Costs against {verdict.opponents} players: {costs}\n"
        f"Move: {card_names(verdict.cards)}. {verdict.headline}",
        f"{number}. [{verdict.concept}] Reason: {verdict.reason}\n",
    )


def describe_position(view: View) -> str:
    """All that the seat knows, as lines of text."""
    totals = " ".join(
        f"{seat} {total}" for seat, total in zip(SEAT_NAMES, view.scores, strict=True)
    )
    lines = [f"You are {SEAT_NAMES[view.seat]}. Pass: {view.direction}. Totals: {totals}."]
    if view.passed:
        giver = SEAT_NAMES[receives_from(view.seat, view.direction)]
        lines.append(
            f"Passed {card_names(view.passed)} to {SEAT_NAMES[view.receiver]}; "
            f"got {card_names(view.received)} from {giver}."
        )
    for trick in view.tricks:
        cards = "  ".join(f"{seat} {card_name(card)}" for seat, card in trick.plays)
        won = f"-> {trick.winning.seat}" if trick.is_complete else "<- your turn"
        lines.append(f"{trick.number:>2}. {cards}  {won}")
    if not view.is_passing:
        taken = " ".join(f"{seat} {points}" for seat, points in view.taken.items())
        lines += [f"Points taken: {taken}.", f"Still out: {_by_suit(view.unseen)}"]
    task = "to pass" if view.is_passing else "to play" if view.trick else "to lead"
    return "\n".join([*lines, f"Your hand, {task}: {_by_suit(view.hand)}"])


def _draw(decisions: list[CoachedMove], rng: random.Random) -> list[tuple[CoachedMove, Verdict]]:
    said = [
        (decision, verdict)
        for decision in decisions
        for verdict in dict.fromkeys([decision.advice.best, decision.advice.verdict(decision.move)])
        if verdict.grade is not Grade.FORCED
    ]
    return rng.sample(said, min(PER_HAND, len(said)))


def _by_suit(cards: frozenset[Card] | tuple[Card, ...]) -> str:
    return " | ".join(" ".join(map(card_name, in_suit(cards, suit))) or "-" for suit in SUITS)
