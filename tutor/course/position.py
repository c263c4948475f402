"""The position of an exercise: what South sees, and one deal that fits it."""

import random
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.course.source import Table
from tutor.english import counted
from tutor.game.cards import HAND_SIZE, Card, in_order, parse_cards
from tutor.game.hand import Hand
from tutor.game.hidden import can_be_dealt, possible_cards
from tutor.game.rules import parse_rules
from tutor.game.scoring import parse_scores
from tutor.game.seats import (
    HOLD,
    LEARNER,
    PASS_STEPS,
    SEAT_NAMES,
    SEATS,
    Seat,
    parse_seat,
    seat_after,
)
from tutor.game.tricks import Play
from tutor.game.view import View
from tutor.game.view_parsing import check_view
from tutor.game.words import card_names

POSITION_KEYS = ("hand", "tricks", "direction", "passed", "received", "others", "scores", "rules")


@dataclass(frozen=True)
class Position:
    """`others` are the cards that West, North and East hold now. They never affect a grade."""

    view: View
    others: dict[Seat, tuple[Card, ...]]

    @cached_property
    def hand(self) -> Hand:
        """To play on from. The pass is over, so it is a hold hand of the cards after the pass."""
        view, held = self.view, self.others | {LEARNER: self.view.hand}
        deal = tuple(
            in_order([*held[seat], *(card for by, card in view.plays if by == seat)])
            for seat in SEATS
        )
        return Hand(deal, HOLD, view.rules, view.scores, plays=view.plays)

    def seen(self, later: Hand) -> View:
        """South's view of a later state of `hand`, with the pass remembered."""
        return replace(self.view, hand=later.held(LEARNER), plays=later.plays)


def cards_in(table: Table, text: str, *keys: str) -> tuple[Card, ...]:
    words = text.upper().replace("10", "T").split()
    return table.parsed(lambda: parse_cards(words, keys[-1]), *keys)


def cards_at(table: Table, key: str, default: str | None = None) -> tuple[Card, ...]:
    return cards_in(table, table.get(key, str, default), key)


def read_position(table: Table) -> Position:
    """Raises a Fault unless legal play can lead to the position."""
    view = View(
        LEARNER,
        table.choice("direction", PASS_STEPS, HOLD),
        cards_at(table, "hand", ""),
        cards_at(table, "passed", ""),
        cards_at(table, "received", ""),
        tuple(play for trick in table.texts("tricks", False) for play in plays_in(table, trick)),
        table.parsed(lambda: parse_rules(table.values.get("rules")), "rules"),
        table.parsed(lambda: parse_scores(table.values.get("scores")), "scores"),
    )
    table.parsed(lambda: check_view(view), "hand")
    if "others" not in table.values:
        return Position(view, _any_deal(view))
    return Position(view, _read_others(table.table("others"), view))


def loose_cards(table: Table) -> Position:
    """Just some cards to look at, for a question that is not about a deal for four."""
    cards = cards_at(table, "hand")
    if not len(set(cards)) == len(cards) <= HAND_SIZE:
        table.fail(f"Show up to {HAND_SIZE} different cards.", "hand")
    return Position(View(LEARNER, HOLD, cards), {})


def plays_in(table: Table, trick: str) -> list[Play]:
    first, colon, rest = trick.partition(":")
    if not colon or not 1 <= len(rest.split()) <= len(SEATS):
        table.fail('A trick is its leader, then its cards, as in "W: 2C JD 9C KC".', "tricks")
    leader = table.parsed(lambda: parse_seat(first.strip()), "tricks")
    return [
        Play(seat_after(leader, steps), cards_in(table, word, "tricks")[0])
        for steps, word in enumerate(rest.split())
    ]


def _read_others(table: Table, view: View) -> dict[Seat, tuple[Card, ...]]:
    table.allow(*view.others)
    others = {seat: cards_at(table, seat, "") for seat in view.others}
    possible = possible_cards(view)
    for seat, cards in others.items():
        if wrong := set(cards) - possible[seat]:
            table.fail(f"{SEAT_NAMES[seat]} cannot hold the {card_names(wrong)} here.", seat)
        if len(cards) != view.cards_left[seat]:
            wanted = counted(view.cards_left[seat], "card")
            table.fail(f"{SEAT_NAMES[seat]} should hold {wanted}, not {len(cards)}.", seat)
    if missing := view.unseen.difference(*others.values()):
        table.fail(f"Nobody holds the {card_names(missing)}.")
    return others


def _any_deal(view: View) -> dict[Seat, tuple[Card, ...]]:
    """Always the same one for a view, and found without the advisor, which may be compiling."""
    rng = random.Random(" ".join(view.hand))
    possible, room = possible_cards(view), dict(view.cards_left)
    dealt: dict[Seat, tuple[Card, ...]] = dict.fromkeys(view.others, ())
    for card in rng.sample(in_order(view.unseen), len(view.unseen)):
        rest = {seat: cards - {card} for seat, cards in possible.items()}
        seat = next(
            seat
            for seat in rng.sample(view.others, len(view.others))
            if card in possible[seat]
            and room[seat]
            and can_be_dealt(rest, room | {seat: room[seat] - 1})
        )
        dealt[seat] += (card,)
        room[seat] -= 1
        possible = rest
    return dealt
