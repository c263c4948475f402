"""What became of each of a seat's cards in the playouts of one move."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tutor.advisor.encoding import CARD_NAMES
from tutor.advisor.kernel.playing import LED, MY_CARDS, MY_TRICKS, POINTS
from tutor.game.cards import HAND_SIZE, SUITS, Card, Suit
from tutor.game.scoring import MOON_POINTS
from tutor.game.seats import SEATS
from tutor.game.view import View

MOSTLY = 0.6
SUIT_SLOTS = 16


class Fates:
    """From the trick after this one on. A playout stops when the last point is taken."""

    def __init__(self, view: View, outcomes: NDArray[np.int8]) -> None:
        first = view.turn_number
        self._cards = outcomes[:, MY_CARDS + first : MY_CARDS + HAND_SIZE]
        self._tricks = outcomes[:, MY_TRICKS + first : MY_TRICKS + HAND_SIZE]
        self._own_points = outcomes[:, POINTS + SEATS.index(view.seat)]

    def points_in(self, suit: Suit) -> float:
        """That this suit's cards win, on average, other than in the seat's own moon."""
        first = SUIT_SLOTS * SUITS.index(suit)
        return sum(self._points[first : first + SUIT_SLOTS])

    def thrown_on(self, suit: Suit) -> dict[Card, float]:
        """For each card, the chance that it is discarded when this suit is led."""
        at = SUITS.index(suit)
        chances = self._means((self._tricks & 3 == at) & (self._numbers // SUIT_SLOTS != at))
        return {card: chances[number] for number, card in CARD_NAMES.items() if chances[number]}

    def next_leads(self, most: int) -> tuple[Card, ...]:
        """What the seat mostly leads next if it wins this trick, and after that while it wins."""
        leads, on_course = [], np.ones(len(self._cards), bool)
        for cards in self._cards.T[:most]:
            shares = np.bincount(cards[on_course & (cards > LED)] - LED - 1, minlength=LED)
            if shares.max() <= MOSTLY * shares.sum():
                break
            leads.append(CARD_NAMES[int(shares.argmax())])
            on_course &= cards - LED - 1 == shares.argmax()
        return tuple(leads)

    @cached_property
    def _numbers(self) -> NDArray[np.int8]:
        """A trick that was not played gets a number that no card has."""
        return (self._cards - 1) & (LED - 1)

    @cached_property
    def _won(self) -> NDArray[np.int8]:
        return np.where((self._own_points == MOON_POINTS)[:, None], 0, self._tricks >> 2)

    @cached_property
    def _points(self) -> list[float]:
        return self._means(self._won)

    def _means(self, amounts: NDArray[np.int8] | NDArray[np.bool_]) -> list[float]:
        sums = np.bincount(self._numbers.ravel(), amounts.ravel(), LED)
        means: list[float] = (sums / len(amounts)).tolist()
        return means
