"""Deals of the unseen cards that fit a view, weighted by how well they explain it.

Most random deals explain the others' plays badly, so weighting them would leave a handful that
count. A pilot run first learns roughly how each card's holder bears on the fit. Deals are then
drawn with those odds, and weighted only by what the odds missed. Before any play is weighed, the
hands are shaped as a pass leaves them.
"""

from collections.abc import Iterable

import numpy as np

from tutor.advisor.budget import STANDARD
from tutor.advisor.encoding import cards_of, mask_of, opening_table, seed_of, table_of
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
from tutor.advisor.kernel.table import BEGINNER, CARD_NUMBERS, HANDS, PASSED
from tutor.advisor.players import GOOD_PLAYERS, Players
from tutor.advisor.weights import shipped_weights, thread_net
from tutor.game.assuming import Assumed, possible_if
from tutor.game.cards import PASS_SIZE, Card, Move, in_order
from tutor.game.hand import Hand
from tutor.game.seats import PASS_STEPS, SEATS, Seat, passes_to, receives_from
from tutor.game.view import View

SWAPS_A_CARD = 1.5
SHARPEST_TELL = 8.0
RIDGE = 6.0
KEPT_A_BATCH = 64
HEAVIEST = 6.0


class Sampler:
    """An endless, repeatable stream of deals, as `try_move` takes them."""

    def __init__(
        self,
        view: View,
        seed: int,
        pilot_deals: int,
        players: Players = GOOD_PLAYERS,
        assumed: Assumed = (),
    ) -> None:
        self.view, self.players, self.assumed = view, players, assumed
        self._me, self._root = SEATS.index(view.seat), table_of(view, others=players)
        self._rng = np.array([seed_of(view, seed)], np.int64)
        self._chance = np.random.Generator(np.random.PCG64(int(self._rng[0])))
        unseen, possible = in_order(view.unseen), possible_if(view, assumed)
        self._cards = np.array([CARD_NUMBERS[card] for card in unseen], np.int64)
        self._first_odds = np.array(
            [[card in possible[seat] for seat in view.others] for card in unseen], np.float64
        ).reshape(-1, 3)
        self._past = _past_of(view, players)
        self._shapes = _shapes_of(view, players) if view.passed else None
        self._set_odds(np.zeros(self._first_odds.shape))
        self.deals: Ints = np.zeros((0, DEAL_SIZE), np.int64)
        self.weights: Doubles = np.zeros(0)
        self._bar: float | None = None
        if players.manner == BEGINNER and view.plays:
            self._set_odds(self._plain_tells())
        if pilot_deals and not view.is_passing:
            self._learn_odds(pilot_deals)

    def extend(self, count: int) -> None:
        """Have at least `count` deals. Earlier ones never change."""
        while len(self.deals) < count:
            deals, weights = self._next_batch()
            self.deals = np.concatenate([self.deals, deals])
            self.weights = np.concatenate([self.weights, weights])

    def chance_holds(self, seat: Seat, cards: Iterable[Card], count: int) -> float:
        """That a seat holds at least one of the cards, over the first `count` deals."""
        at, weights = SEATS.index(seat), self.weights[:count]
        hands = (
            self.deals[:count, HANDS + at] | self.deals[:count, PASSED + at] * self.view.is_passing
        )
        return float(weights[hands & mask_of(set(cards)) != 0].sum() / weights.sum())

    def _set_odds(self, slopes: Doubles) -> None:
        # Rounding hides the last digits, in which machines differ.
        self._slopes = np.round(slopes * 32) / 32
        self._odds = np.exp(self._slopes) * self._first_odds
        first, second, _ = (self.view.cards_left[seat] for seat in self.view.others)
        self._ways = np.zeros((len(self._cards) + 1, first + 1, second + 1))
        count_ways(self._odds, self._ways)

    def _deal(self, count: int) -> Ints:
        deals = self._root[None, :DEAL_SIZE].repeat(count, axis=0)
        deals[:, DEAL_LUCK] = self._chance.integers(2**62, size=count)
        deal_cards(self._me, self._cards, self._odds, self._ways, self._rng, deals)
        if self._shapes:
            odds, swaps = np.zeros((64, 3)), round(SWAPS_A_CARD * len(self._cards))
            odds[self._cards] = self._odds
            shape_deals(
                self._me, self._shapes, odds, swaps, self._rng, deals, np.zeros(3, np.int64)
            )
        return deals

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

    def _learn_odds(self, count: int) -> None:
        deals = self._deal(count)
        fits, slopes = self._fits(deals), self._slopes.copy()
        # A seat's fit depends on its own cards alone.
        for other in range(3):
            held = deals[:, HANDS + (self._me + 1 + other) % 4, None] >> self._cards & 1
            missed = fits[:, other] - np.einsum("di,i->d", held, slopes[:, other])
            slopes[:, other] += _card_effects(held, missed)
        self._set_odds(slopes)

    def _next_batch(self) -> tuple[Ints, Doubles]:
        kept_share = 1 if self.view.is_passing else self.players.kept_share
        deals = self._deal(round(KEPT_A_BATCH / kept_share))
        if self.view.is_passing:
            choose_passes(thread_net(), self._root, deals, self._root.copy())
            return deals, np.ones(len(deals))
        missed = self._fits(deals).sum(axis=1)
        add_by_holder(self._me, self._cards, -self._slopes, deals, missed)
        if self._bar is None:
            self._bar = _bar_for(missed, kept_share)
        # A light deal is kept by chance at full weight, so playouts go to deals that count.
        weights = np.exp(missed - self._bar)
        kept = self._chance.random(len(deals)) < weights
        return deals[kept], np.round(np.clip(weights[kept], 1, HEAVIEST) * 64) / 64


def _pass_rates(view: View, players: Players) -> Doubles:
    rates = shipped_weights().pass_rates[players.manner, int(view.rules.jack_of_diamonds)]
    return np.asarray(rates[PASS_STEPS[view.direction]])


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


def _bar_for(log_weights: Doubles, share: float) -> float:
    """The highest log weight from which on to keep deals outright, and still keep that share."""
    bars = np.sort(log_weights)
    kept = np.exp(np.logaddexp.accumulate(bars) - bars) + np.arange(len(bars))[::-1]
    return float(bars[kept >= share * len(bars)][-1])


def _passes_behind(view: View, hands: dict[Seat, set[Card]], players: Players) -> tuple[Move, ...]:
    """The two passes that the view shows, and likely ones for the other two seats."""
    rates = _pass_rates(view, players)
    passes = {view.seat: view.passed, receives_from(view.seat, view.direction): view.received}
    for seat in set(SEATS) - set(passes):
        held = in_order(hands[passes_to(seat, view.direction)])
        passes[seat] = in_order(sorted(held, key=lambda c: -rates[CARD_NUMBERS[c]])[:PASS_SIZE])
    return tuple(passes[seat] for seat in SEATS)


def hand_from(view: View, deal: Ints, players: Players = GOOD_PLAYERS) -> Hand:
    """A whole Hand that shows this view and has the hidden cards of a sampled deal."""
    hands = {seat: set(cards_of(deal[HANDS + at])) for at, seat in enumerate(SEATS)}
    for seat, card in view.plays:
        hands[seat].add(card)
    if view.passed:
        passes = _passes_behind(view, hands, players)
    else:
        passes = tuple(cards_of(deal[PASSED + at]) for at in range(4))
    dealt = tuple(
        in_order(hands[seat].difference(*passes).union(move))
        for seat, move in zip(SEATS, passes, strict=True)
    )
    hand = Hand(
        dealt, view.direction, view.rules, view.scores, passes, view.plays, view.pass_forgotten
    )
    return hand.before_pass() if view.is_passing else hand


def sample_hand(view: View, seed: int = 0) -> Hand:
    """One likely deal that fits the view."""
    sampler = Sampler(view, seed, STANDARD.pilot_deals)
    sampler.extend(1)
    return hand_from(view, sampler.deals[0])
