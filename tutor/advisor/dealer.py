"""Deals of the unseen cards that fit a view, drawn with odds that lean towards its plays."""

from functools import cached_property

import numpy as np

from tutor.advisor.encoding import mask_of, opening_table, table_of
from tutor.advisor.kernel.compiling import Doubles, Ints
from tutor.advisor.kernel.dealing import (
    REMEMBERED,
    Past,
    add_by_holder,
    choose_passes,
    count_ways,
    deal_cards,
    weigh_deals,
)
from tutor.advisor.kernel.playing import DEAL_LUCK, DEAL_SIZE
from tutor.advisor.kernel.shapes import TRAITS, Shapes, shape_deals
from tutor.advisor.kernel.table import BEGINNER, CARD_NUMBERS, HANDS
from tutor.advisor.players import Players
from tutor.advisor.weights import shipped_weights, thread_net
from tutor.game.assuming import Assumed, possible_if
from tutor.game.cards import in_order
from tutor.game.seats import PASS_STEPS, SEATS, receives_from
from tutor.game.view import View

SWAPS_A_CARD = 1.5
SWAPS_A_NUDGE = 12
SHARPEST_TELL = 8.0
RIDGE = 6.0


class Dealer:
    """Its hands are shaped as a pass leaves them. `misfits` says what its odds have missed."""

    def __init__(
        self, view: View, players: Players, assumed: Assumed, chance: np.random.Generator
    ) -> None:
        self._view, self._players, self._chance = view, players, chance
        self._me, self._root = SEATS.index(view.seat), table_of(view, others=players)
        self._rng = chance.integers(2**62, size=1)
        unseen, possible = in_order(view.unseen), possible_if(view, assumed)
        self._cards = np.array([CARD_NUMBERS[card] for card in unseen], np.int64)
        self._first_odds = np.array(
            [[card in possible[seat] for seat in view.others] for card in unseen], np.float64
        ).reshape(-1, 3)
        self._shapes = _shapes_of(view, players)
        has_tells = players.manner == BEGINNER and view.plays
        self._set_odds(self._plain_tells() if has_tells else np.zeros(self._first_odds.shape))

    def deal(self, count: int) -> Ints:
        """As `try_move` takes them. Before the pass, the others have set theirs aside."""
        deals = self._root[None, :DEAL_SIZE].repeat(count, axis=0)
        deals[:, DEAL_LUCK] = self._chance.integers(2**62, size=count)
        deal_cards(self._me, self._cards, self._odds, self._ways, self._rng, deals)
        if self._view.passed:
            self._swap(deals, np.arange(round(SWAPS_A_CARD * len(self._cards))))
        if self._view.is_passing:
            choose_passes(thread_net(), self._root, deals, self._root.copy())
        return deals

    def nudged(self, deals: Ints, pair: int) -> Ints:
        """With a few cards swapped between two of the hands, by the same odds."""
        nudged = deals.copy()
        self._swap(nudged, np.full(SWAPS_A_NUDGE, pair))
        return nudged

    def misfits(self, deals: Ints) -> Doubles:
        """For each deal, the log of how much too seldom it is dealt, up to a constant."""
        missed = self._fits(deals).sum(axis=1)
        add_by_holder(self._me, self._cards, -self._slopes, deals, missed)
        return np.asarray(missed)

    def learn_odds(self, deals: Ints) -> None:
        """From how each card's holder bears on the fit of these deals."""
        fits, slopes = self._fits(deals), self._slopes.copy()
        # A seat's fit depends on its own cards alone.
        for other in range(3):
            held = deals[:, HANDS + (self._me + 1 + other) % 4, None] >> self._cards & 1
            missed = fits[:, other] - np.einsum("di,i->d", held, slopes[:, other])
            slopes[:, other] += _card_effects(held, missed)
        self._set_odds(slopes)

    def rest(self) -> None:
        """Drops the tables that are half of a kept search's memory. They come back when needed."""
        for table in ("_ways", "_past"):
            vars(self).pop(table, None)

    def _set_odds(self, slopes: Doubles) -> None:
        # Rounding hides the last digits, in which machines differ.
        self._slopes = np.round(slopes * 32) / 32
        self._odds = np.exp(self._slopes) * self._first_odds
        self._odds_by_number = np.zeros((64, 3))
        self._odds_by_number[self._cards] = self._odds
        vars(self).pop("_ways", None)

    @cached_property
    def _ways(self) -> Doubles:
        first, second, _ = (self._view.cards_left[seat] for seat in self._view.others)
        ways = np.zeros((len(self._cards) + 1, first + 1, second + 1))
        count_ways(self._odds, ways)
        return ways

    @cached_property
    def _past(self) -> Past:
        return _past_of(self._view, self._players)

    def _swap(self, deals: Ints, pairs: Ints) -> None:
        odds, scores = self._odds_by_number, np.zeros(3, np.int64)
        shape_deals(self._me, self._shapes, odds, pairs % 3, self._rng, deals, scores)

    def _fits(self, deals: Ints) -> Doubles:
        fits = np.zeros((len(deals), 3))
        weigh_deals(thread_net(), self._past, deals, self._root.copy(), fits)
        return fits

    def _plain_tells(self) -> Doubles:
        """A beginner's play rules out cards one by one, so each can be tried alone in its hand."""
        probes = np.zeros((len(self._cards) + 1, DEAL_SIZE), np.int64)
        probes[1:, HANDS : HANDS + 4] = 1 << self._cards[:, None]
        fits = self._fits(probes)
        return np.asarray(np.maximum(fits[1:] - fits[0], -SHARPEST_TELL))


def _shapes_of(view: View, players: Players) -> Shapes:
    scores = shipped_weights().shape_scores[players.manner, int(view.rules.jack_of_diamonds)]
    giver = receives_from(view.seat, view.direction)
    played = [mask_of(card for by, card in view.plays if by == seat) for seat in view.others]
    given = [mask_of(view.received) * (seat == giver) for seat in view.others]
    taken = [mask_of(view.passed)] * len(view.others)
    gone, gave, took = np.array([played, given, taken], np.int64)
    return Shapes(scores[PASS_STEPS[view.direction]], gone, gave, took, np.zeros(TRAITS, np.int64))


def _past_of(view: View, players: Players) -> Past:
    plays = np.array([CARD_NUMBERS[card] for _, card in view.plays], np.int64)
    start, kinds = opening_table(view, others=players), np.array(players.kinds)
    odds = np.zeros((4, len(kinds)))
    hands, fits = np.full((3, REMEMBERED), -1, np.int64), np.zeros((3, REMEMBERED))
    return Past(SEATS.index(view.seat), start, plays, kinds, odds, hands, fits)


def _card_effects(held: Ints, fits: Doubles) -> Doubles:
    """What holding each card adds to a fit, by ridge regression."""
    spread = held - held.mean(axis=0)
    # einsum, because a threaded BLAS would spin on every core for so small a product.
    gram = np.einsum("di,dj->ij", spread, spread) + RIDGE * np.eye(spread.shape[1])
    return np.linalg.solve(gram, np.einsum("di,d->i", spread, fits))
