"""Where the cards that matter must be or probably are, each with its clue, from a view alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tutor.advisor.reading import Reading
from tutor.coach.deduction import Deduction
from tutor.coach.situation import CATCHERS
from tutor.coach.tells import tell_against
from tutor.english import listed
from tutor.game.assuming import why_not
from tutor.game.cards import HEARTS, JACK, QUEEN, SUITS, Card, in_suit, rank_of
from tutor.game.seats import SEAT_NAMES, Seat, receives_from
from tutor.game.view import View
from tutor.game.words import SUIT_NAMES, card_names

ALMOST_SURE, PROBABLE = 0.88, 0.55
PROBABLY_VOID = 0.65
UNLIKELY_SHARE = 0.7
"""A clue is given against a seat that has a card at most this often, beside a blind deal."""
HIGH_HEARTS = 2


@dataclass(frozen=True)
class Whereabouts:
    card: Card
    where: str
    clue: str


@dataclass(frozen=True)
class Read:
    """`chances` covers every unseen card. `suits` says who has run out of what."""

    cards: tuple[Whereabouts, ...]
    suits: tuple[str, ...]
    chances: Mapping[Card, Mapping[Seat, float]]


def read_of(reading: Reading) -> Read:
    view, chances = reading.view, reading.chances
    known = Deduction(view)
    cards = tuple(
        Whereabouts(card, _where(chances[card]), _clue(known, card, chances[card], reading.level))
        for card in _cards_that_matter(view)
    )
    return Read(cards, tuple(_voids(known, reading)), chances)


def _cards_that_matter(view: View) -> list[Card]:
    """Big spades while the queen is in play, the jack, the top hearts and the cards passed."""
    is_queen_in_play = QUEEN in view.unseen or QUEEN in view.hand
    hearts = in_suit(view.unseen, HEARTS)[::-1][:HIGH_HEARTS]
    cards = (
        QUEEN,
        *[JACK] * view.rules.jack_of_diamonds,
        *CATCHERS[::-1] * is_queen_in_play,
        *(card for at, card in enumerate(hearts) if not at or rank_of(card) >= rank_of(JACK)),
        *view.passed,
    )
    return [card for card in dict.fromkeys(cards) if card in view.unseen]


def _where(chances: Mapping[Seat, float]) -> str:
    first, second, last = sorted(chances, key=lambda seat: -chances[seat])
    name, chance = SEAT_NAMES[first], chances[first]
    if chance == 1:
        return f"{name} must have it."
    if chance >= PROBABLE:
        return f"{'Almost surely' if chance >= ALMOST_SURE else 'Probably'} {name}."
    if chances[last] > 1 - ALMOST_SURE:
        return "Anyone could have it."
    return f"{name} or {SEAT_NAMES[second]}{', most likely' * bool(chances[last])}."


def _clue(known: Deduction, card: Card, chances: Mapping[Seat, float], level: str) -> str:
    view = known.view
    if card in view.passed:
        return f"You passed it to {SEAT_NAMES[view.receiver]}."
    holders = [seat for seat in view.others if chances[seat]]
    clues = [_proof(view, card, seat) for seat in view.others if seat not in holders]
    room = {seat: view.cards_left[seat] / len(known.may_hold[seat]) for seat in holders}
    for seat in holders:
        is_unlikely = chances[seat] <= UNLIKELY_SHARE * room[seat] / sum(room.values())
        if is_unlikely and (tell := tell_against(view, seat, card, level)):
            clues.append(tell)
    likeliest = max(holders, key=chances.__getitem__)
    if len(clues) < 2 and PROBABLE <= chances[likeliest] < 1:
        gone = [suit for suit in SUITS if (likeliest, suit) in view.shown_voids]
        if gone and room[likeliest] == max(room.values()) > min(room.values()):
            suits = listed(f"{SUIT_NAMES[suit]}s" for suit in gone)
            clues.append(f"{SEAT_NAMES[likeliest]} is out of {suits}, so has more room for it.")
        elif len(clues) + len(holders) == len(view.others):
            clues.append("No one card shows it: that is what best fits all their play so far.")
    return " ".join(clues) or "There is no clear clue yet."


def _proof(view: View, card: Card, seat: Seat) -> str:
    why = why_not(view, card, seat) or f"the other cards leave {SEAT_NAMES[seat]} no room for it"
    return f"{why[0].upper()}{why[1:]}."


def _voids(known: Deduction, reading: Reading) -> Iterator[str]:
    view = known.view
    giver = receives_from(view.seat, view.direction)
    for seat in view.others:
        for suit in SUITS:
            out, name, suits = in_suit(view.unseen, suit), SEAT_NAMES[seat], f"{SUIT_NAMES[suit]}s"
            given = in_suit(view.received, suit) if seat == giver else ()
            if not out or not view.cards_left[seat]:
                continue
            if trick := view.shown_voids.get((seat, suit)):
                yield f"{name} has no {suits}: trick {trick} showed it."
            elif not known.in_suit[seat, suit]:
                yield f"{name} has no {suits}: the other two must hold all that are left."
            elif out[1:] and 1 - reading.chance_holds(seat, out) >= PROBABLY_VOID:
                clue = (
                    f"having passed you the {card_names(given)}"
                    if given
                    else "to judge by the play"
                )
                yield f"{name} probably has no {suits}, {clue}."
