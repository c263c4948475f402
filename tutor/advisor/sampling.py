"""Deals of the unseen cards that fit a view, weighted by how well they explain it.

Most random deals explain the others' plays badly, so weighting them would leave a handful that
count. A pilot run first learns roughly how each card's holder bears on the fit. Deals are then
drawn with those odds, and weighted only by what the odds missed.
"""

import numpy as np

from tutor.advisor.budget import STANDARD
from tutor.advisor.encoding import cards_of, opening_table, seed_of, table_of
from tutor.advisor.kernel.compiling import Doubles, Ints
from tutor.advisor.kernel.dealing import Past, choose_passes, count_ways, deal_cards, weigh_deals
from tutor.advisor.kernel.table import CARD_NUMBERS, HANDS, PASSED
from tutor.advisor.weights import shipped_weights, thread_net
from tutor.game.cards import PASS_SIZE, Card, Move, in_order
from tutor.game.hand import Hand
from tutor.game.hidden import possible_cards
from tutor.game.seats import PASS_STEPS, SEATS, Seat, passes_to, receives_from
from tutor.game.view import View

# People are looser than the net, and now and then slip: some seldom, some often, some always. A
# player whom the net has explained badly so far is taken for a loose one, and gives less away.
TEMPERATURE = 0.5
SLIP_CHANCES = np.array([0.06, 0.35, 1.0])
KIND_SHARES = np.array([0.6, 0.28, 0.12])
ODD_PASSES = 0.12
RIDGE = 12.0
BATCH = 128
KEPT_SHARE = 0.55
HEAVIEST = 5.0


class Sampler:
    """An endless, repeatable stream of deals. Each has the table's HANDS and PASSED fields."""

    def __init__(self, view: View, seed: int, pilot_deals: int) -> None:
        self.view, self._me = view, SEATS.index(view.seat)
        self._root = table_of(view)
        self._rng = np.array([seed_of(view, seed)], np.int64)
        self._chance = np.random.Generator(np.random.PCG64(int(self._rng[0])))
        unseen, possible = in_order(view.unseen), possible_cards(view)
        self._cards = np.array([CARD_NUMBERS[card] for card in unseen], np.int64)
        self._possible = np.array(
            [[card in possible[seat] for seat in view.others] for card in unseen], bool
        ).reshape(-1, 3)
        self._set_odds(np.zeros(self._possible.shape))
        self.deals: Ints = np.zeros((0, PASSED + 4), np.int64)
        self.weights: Doubles = np.zeros(0)
        self._bar: float | None = None
        if pilot_deals and not view.is_passing:
            self._learn_odds(pilot_deals)

    def extend(self, count: int) -> None:
        """Have at least `count` deals. Earlier ones never change."""
        while len(self.deals) < count:
            deals, weights = self._next_batch()
            self.deals = np.concatenate([self.deals, deals])
            self.weights = np.concatenate([self.weights, weights])

    def _set_odds(self, log_odds: Doubles) -> None:
        self._log_odds = log_odds
        self._odds = np.exp(log_odds) * self._possible
        first, second, _ = (self.view.cards_left[seat] for seat in self.view.others)
        self._ways = np.zeros((len(self._cards) + 1, first + 1, second + 1))
        count_ways(self._odds, self._ways)

    def _deal(self, count: int) -> Ints:
        deals = np.tile(self._root[: PASSED + 4], (count, 1))
        deal_cards(self._me, self._cards, self._odds, self._ways, self._rng, deals)
        return deals

    def _holders(self, deals: Ints) -> Doubles:
        """[deal, card, other seat]: 1 where the seat holds the card."""
        hands = deals[:, [HANDS + (self._me + steps) % 4 for steps in (1, 2, 3)]]
        return (hands[:, None, :] >> self._cards[None, :, None] & 1).astype(np.float64)

    def _fits(self, deals: Ints, holders: Doubles) -> Doubles:
        view, steps = self.view, PASS_STEPS[self.view.direction]
        rates = (1 - ODD_PASSES) * shipped_weights().pass_rates[steps] + ODD_PASSES * 3 / 13
        plays = np.array([CARD_NUMBERS[card] for _, card in view.plays], np.int64)
        kinds = SLIP_CHANCES, KIND_SHARES, np.zeros((4, len(KIND_SHARES)))
        past = Past(self._me, opening_table(view), plays, rates, TEMPERATURE, *kinds)
        fits = np.zeros(len(deals))
        weigh_deals(thread_net(), past, deals, self._rng, self._root.copy(), fits)
        if steps % 2:
            # Apart from this seat's pass, the receiver holds only cards that it chose to keep.
            fits += (holders[:, :, steps - 1] * np.log(1 - rates[self._cards])).sum(axis=1)
        return fits

    def _learn_odds(self, count: int) -> None:
        deals = self._deal(count)
        holders = self._holders(deals)
        fits = self._fits(deals, holders)
        spread = (holders - holders.mean(axis=0)).reshape(count, -1)
        # einsum, because a threaded BLAS would spin on every core for so small a product.
        gram = np.einsum("di,dj->ij", spread, spread) + RIDGE * np.eye(spread.shape[1])
        slopes = _solved(gram, np.einsum("di,d->i", spread, fits - fits.mean()))
        # Rounding hides the last digits, in which machines differ.
        self._set_odds(np.round(slopes.reshape(-1, 3) * 32) / 32)

    def _next_batch(self) -> tuple[Ints, Doubles]:
        deals = self._deal(BATCH)
        if self.view.is_passing:
            choose_passes(thread_net(), self._root, deals, self._root.copy())
            return deals, np.ones(BATCH)
        holders = self._holders(deals)
        missed = self._fits(deals, holders) - (holders * self._log_odds).sum(axis=(1, 2))
        if self._bar is None:
            self._bar = _bar_for(missed)
        # A light deal is kept by chance at full weight, so playouts go to deals that count.
        weights = np.exp(missed - self._bar)
        kept = self._chance.random(BATCH) < weights
        return deals[kept], np.round(np.clip(weights[kept], 1, HEAVIEST) * 64) / 64


def _solved(matrix: Doubles, target: Doubles) -> Doubles:
    """Conjugate gradients: a few steps are plenty for this well-conditioned system."""
    answer, rest, heading = np.zeros(len(target)), target, target
    for _ in range(8):
        size = (rest * rest).sum()
        if size < 1e-9:
            break
        pushed = np.einsum("ij,j->i", matrix, heading)
        step = size / (heading * pushed).sum()
        answer, rest = answer + step * heading, rest - step * pushed
        heading = rest + (rest * rest).sum() / size * heading
    return answer


def _bar_for(log_weights: Doubles) -> float:
    """The highest log weight from which on to keep deals outright, and still keep KEPT_SHARE."""
    bars = np.sort(log_weights)
    kept = np.exp(np.minimum(log_weights[None, :] - bars[:, None], 0)).mean(axis=1)
    return float(bars[kept >= KEPT_SHARE][-1])


def _passes_behind(view: View, hands: dict[Seat, set[Card]]) -> tuple[Move, ...]:
    """The two passes that the view shows, and likely ones for the other two seats."""
    rates = shipped_weights().pass_rates[PASS_STEPS[view.direction]]
    passes = {view.seat: view.passed, receives_from(view.seat, view.direction): view.received}
    for seat in set(SEATS) - set(passes):
        held = in_order(hands[passes_to(seat, view.direction)])
        passes[seat] = in_order(sorted(held, key=lambda c: -rates[CARD_NUMBERS[c]])[:PASS_SIZE])
    return tuple(passes[seat] for seat in SEATS)


def hand_from(view: View, deal: Ints) -> Hand:
    """A whole Hand that shows this view and has the hidden cards of a sampled deal."""
    hands = {seat: set(cards_of(deal[HANDS + at])) for at, seat in enumerate(SEATS)}
    for seat, card in view.plays:
        hands[seat].add(card)
    if view.passed:
        passes = _passes_behind(view, hands)
    else:
        passes = tuple(cards_of(deal[PASSED + at]) for at in range(4))
    dealt = tuple(
        in_order(hands[seat].difference(*passes).union(move))
        for seat, move in zip(SEATS, passes, strict=True)
    )
    hand = Hand(dealt, view.direction, view.rules, view.scores, passes, view.plays)
    return hand.before_pass() if view.is_passing else hand


def sample_hand(view: View, seed: int = 0) -> Hand:
    """One likely deal that fits the view."""
    sampler = Sampler(view, seed, STANDARD.pilot_deals)
    sampler.extend(1)
    return hand_from(view, sampler.deals[0])
