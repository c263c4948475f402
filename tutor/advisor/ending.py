"""What holds in the last four tricks, in every layout and however anyone plays on."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import permutations

import numpy as np

from tutor.advisor.encoding import mask_of, table_of
from tutor.advisor.kernel.compiling import Ints
from tutor.advisor.kernel.ending import MOST_LAYOUTS, MOST_PLAYS, bound_scores, list_layouts
from tutor.advisor.kernel.table import CARD_NUMBERS, TABLE_SIZE
from tutor.game.assuming import Assumed, possible_if
from tutor.game.cards import Card
from tutor.game.view import View

LAST_TRICKS = 4
MOST_WORK = 1_500_000
"""In cards played. What is still open after this is not said."""
FIRST_BATCH, LARGEST_BATCH = 3, 200


@dataclass(frozen=True)
class Ending:
    """`outdone` has (better, worse): no play after the first ends worse than any after the second.

    `sure_scores` has what the seat ends the round on after a card, where nothing can change it.
    Unless the ending `is_proved`, these are only what no layout tried so far refutes.
    """

    outdone: frozenset[tuple[Card, Card]] = frozenset()
    sure_scores: dict[Card, int] = field(default_factory=dict)
    is_proved: bool = False


def ending_of(view: View, cards: Iterable[Card], assumed: Assumed = ()) -> Ending:
    """`cards` are the distinct ones of the seat on turn."""
    cards = tuple(cards)
    if len(view.hand) > LAST_TRICKS or len(cards) < 2 or view.rules.scoring.is_settled(view.won):
        return Ending()
    layouts, proof = _layouts(view, assumed), _Proof(view, cards)
    done, batch = 0, FIRST_BATCH
    while done < len(layouts) and (proof.pairs or proof.sure) and proof.work < MOST_WORK:
        proof.try_on(layouts[done : done + batch])
        done, batch = done + batch, min(2 * batch, LARGEST_BATCH)
    sure = {card: proof.scores[card] for card in proof.sure}
    return Ending(frozenset(proof.pairs & proof.strict), sure, done >= len(layouts))


class _Proof:
    """What no layout has refuted yet."""

    def __init__(self, view: View, cards: tuple[Card, ...]) -> None:
        self.pairs, self.sure = set(permutations(cards, 2)), set(cards)
        self.strict: set[tuple[Card, Card]] = set()
        self.scores: dict[Card, int] = {}
        self.work = 0
        self._root = table_of(view)
        self._stack = np.zeros((MOST_PLAYS + 1, TABLE_SIZE + 1), np.int64)
        can_gain = view.rules.jack_of_diamonds or not any(view.penalties[s] for s in view.others)
        self._floor = -np.inf if can_gain else view.taken[view.seat]

    def try_on(self, layouts: Ints) -> None:
        found: dict[Card, Ints] = {}

        def bounds(card: Card) -> Ints:
            if card not in found:
                found[card] = np.zeros((len(layouts), 2), np.int64)
                number = CARD_NUMBERS[card]
                self.work += bound_scores(self._root, number, layouts, self._stack, found[card])
            return found[card]

        for card in sorted(self.sure):
            if (bounds(card) != self.scores.setdefault(card, int(bounds(card)[0, 0]))).any():
                self.sure.remove(card)
        for pair in sorted(self.pairs):
            better = bounds(pair[0])
            # Nothing beats taking no more points, so the other card need not be played out.
            if pair in self.strict and better.max() <= self._floor:
                continue
            worse = bounds(pair[1])
            if (better[:, 1] > worse[:, 0]).any():
                self.pairs.remove(pair)
            elif (better[:, 0] < worse[:, 1]).any():
                self.strict.add(pair)


def _layouts(view: View, assumed: Assumed) -> Ints:
    """Shuffled, so that the first few refute most of what is false."""
    possible = possible_if(view, assumed)
    layouts = np.empty((MOST_LAYOUTS, 3), np.int64)
    count = list_layouts(
        np.array([mask_of(possible[seat]) for seat in view.others]),
        np.array([view.cards_left[seat] for seat in view.others]),
        layouts,
    )
    return layouts[np.random.default_rng(0).permutation(count)]
