"""Between the readable game and the kernel's integers."""

import hashlib
from collections.abc import Iterable

import numpy as np

from tutor.advisor.kernel import table as fields
from tutor.advisor.kernel.compiling import Ints
from tutor.advisor.kernel.table import CARD_NUMBERS, NORMAL
from tutor.advisor.players import Players
from tutor.game.cards import Card
from tutor.game.rules import Rules
from tutor.game.seats import PASS_STEPS, SEATS, receives_from
from tutor.game.view import View

CARD_NAMES = {number: card for card, number in CARD_NUMBERS.items()}


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << CARD_NUMBERS[card] for card in cards)


def cards_of(mask: int) -> tuple[Card, ...]:
    return tuple(card for card, number in CARD_NUMBERS.items() if int(mask) >> number & 1)


def set_rules(table: Ints, rules: Rules) -> None:
    table[fields.QUEEN_BREAKS] = rules.queen_breaks_hearts
    table[fields.QUEEN_WAITS] = rules.queen_lead_needs_broken_hearts
    table[fields.HEARTS_INSTEAD] = rules.hearts_instead_of_queen
    table[fields.OPEN_FIRST_TRICK] = rules.points_on_first_trick
    table[fields.BROKEN] = rules.lead_hearts_any_time
    table[fields.BONUS] = fields.JACK_BIT * rules.jack_of_diamonds


def seat_players(table: Ints, players: Players) -> None:
    table[fields.MANNER : fields.MANNER + 4] = players.manner
    table[fields.STYLE : fields.STYLE + 4] = players.style


def opening_table(view: View, style: int = NORMAL, others: Players | None = None) -> Ints:
    """The table before the first play, holding only the cards that the view shows."""
    table, me = np.zeros(fields.TABLE_SIZE, np.int64), SEATS.index(view.seat)
    table[fields.HANDS + me] = mask_of(view.hand)
    for seat, card in view.plays:
        table[fields.HANDS + SEATS.index(seat)] |= 1 << CARD_NUMBERS[card]
    giver = SEATS.index(receives_from(view.seat, view.direction))
    table[fields.PASSED + giver] = mask_of(view.received)
    table[fields.PASSED + me] = mask_of(view.passed)
    if others:
        seat_players(table, others)
    table[fields.STYLE + me], table[fields.MANNER + me] = style, fields.EXACT
    table[fields.TURN] = SEATS.index(view.plays[0].seat) if view.plays else me
    table[fields.PASSING] = view.is_passing
    table[fields.PASS_STEPS] = PASS_STEPS[view.direction]
    set_rules(table, view.rules)
    return table


def table_of(view: View, style: int = NORMAL, others: Players | None = None) -> Ints:
    """The table as it stands, with the other hands empty."""
    table = opening_table(view, style, others)
    for _, card in view.plays:
        fields.play(table, CARD_NUMBERS[card])
    return table


def seed_of(view: View, seed: int) -> int:
    """From the cards alone, so the same position is searched on the same deals at any score."""
    plays = "".join(seat + card for seat, card in view.plays)
    cards = "/".join(map("".join, (view.hand, view.passed, view.received)))
    text = f"{seed} {view.seat} {view.direction} {cards} {plays}"
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:7], "big")
