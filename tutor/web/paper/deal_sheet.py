"""A deal, laid out for someone with a real pack of cards."""

from dataclasses import dataclass

from tutor.english import figure
from tutor.game.cards import Card
from tutor.game.filled_passes import filled_seats
from tutor.game.hand import Hand
from tutor.game.scoring import by_seat
from tutor.game.seats import HOLD, SEAT_NAMES, SEATS, Seat, passes_to
from tutor.game.tricks import Trick
from tutor.game.words import card_names
from tutor.web.paper.diagram import WAYS
from tutor.web.rule_words import house_rules


@dataclass(frozen=True)
class DealSheet:
    """`passes` and `tricks` lead to the position, if the link is to the middle of a round."""

    hands: dict[Seat, tuple[Card, ...]]
    passing: str
    rules: list[str]
    totals: str
    passes: list[str]
    tricks: tuple[Trick, ...]

    @property
    def holders(self) -> dict[Card, Seat]:
        return {card: seat for seat, cards in self.hands.items() for card in cards}


def deal_sheet(hand: Hand) -> DealSheet:
    """A round that was written down may not know every pass. It is laid out as after them."""
    has_passed = hand.direction != HOLD and not hand.is_passing
    starts_late = hand.pass_forgotten or (has_passed and bool(filled_seats(hand)))
    start = hand.before_play(0) if starts_late else hand.before_pass()
    tricks = () if hand.is_over else hand.tricks
    totals = (f"{SEAT_NAMES[seat]} {figure(n)}" for seat, n in by_seat(hand.scores).items())
    return DealSheet(
        hands={seat: start.held(seat) for seat in SEATS},
        passing="Do not pass: these are the hands after the pass." if starts_late else _way(hand),
        rules=house_rules(hand.rules),
        totals=", ".join(totals) if any(hand.scores) else "",
        passes=[
            f"{SEAT_NAMES[seat]} passes the {card_names(hand.passed(seat))}."
            for seat in (SEATS if has_passed and tricks and not starts_late else ())
        ],
        tricks=tricks,
    )


def _way(hand: Hand) -> str:
    if hand.direction == HOLD:
        return "No cards are passed in this round."
    pairs = (f"{SEAT_NAMES[s]} to {SEAT_NAMES[passes_to(s, hand.direction)]}" for s in SEATS)
    return f"Pass three cards {WAYS[hand.direction]}: {', '.join(pairs)}."
