"""What an exercise tells of the round so far. Its `history` names the parts that it needs."""

from collections.abc import Collection, Iterator

from tutor.english import listed
from tutor.game.cards import QUEEN, SUITS, Card, Suit, in_suit, suit_of
from tutor.game.seats import SEAT_NAMES, receives_from
from tutor.game.view import View
from tutor.game.words import SUIT_NAMES, card_name, card_names

PASS, TRICKS, VOIDS, THE_QUEEN = "pass", "tricks", "voids", "queen"
PARTS = (PASS, TRICKS, VOIDS, THE_QUEEN, *SUITS)
WHOLE_HISTORY = (PASS, TRICKS)


def history_lines(view: View, parts: Collection[str]) -> Iterator[str]:
    """Every part but the tricks, which the page lists itself."""
    if PASS in parts and view.passed:
        giver = SEAT_NAMES[receives_from(view.seat, view.direction)]
        yield (
            f"You passed the {card_names(view.passed)} to {SEAT_NAMES[view.receiver]}. "
            f"{giver} passed you the {card_names(view.received)}."
        )
    if THE_QUEEN in parts and QUEEN not in view.hand:
        yield f"The Q♠ {'is still out' if QUEEN in view.unseen else 'has been played'}."
    yield from (_suit_line(view, suit) for suit in SUITS if suit in parts)
    for seat in view.others if VOIDS in parts else ():
        if suits := [f"{SUIT_NAMES[s]}s" for s in SUITS if (seat, s) in view.shown_voids]:
            yield f"{SEAT_NAMES[seat]} has run out of {listed(suits)}."


def _suit_line(view: View, suit: Suit) -> str:
    """The cards that are out or those that have gone, whichever is less to read."""
    name, out, gone = SUIT_NAMES[suit], in_suit(view.unseen, suit), in_suit(view.played, suit)
    if not out:
        return f"Nobody else has a {name}."
    if not gone:
        return f"No {name} has been played."
    state, cards = ("still out", out) if len(out) <= len(gone) + 1 else ("played", gone)
    return f"{name.title()}s {state}: {' '.join(map(card_name, cards))}."


def is_told(view: View, parts: Collection[str], card: Card) -> bool:
    """Whether the learner can tell, from the table and these parts, if a card has been played."""
    on_show = (*view.hand, *(view.trick.cards if view.trick else ()))
    return (
        card in on_show
        or view.trick_number == 1
        or TRICKS in parts
        or suit_of(card) in parts
        or (card == QUEEN and THE_QUEEN in parts)
        or (card in view.passed and PASS in parts)
    )
