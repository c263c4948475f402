"""Deals of the unseen cards, each as often as it would have led the others to play as they did.

Most random deals explain the plays badly, and those of a moon worst of all, so weighting them would
leave a handful that count. Instead a row of deals is kept, each the head of a Markov chain. In a
step, a chain is offered a new deal or its own with a few cards swapped, and takes it by
Metropolis's rule. The harder the plays are to explain, the more steps are taken.
"""

from collections.abc import Iterable

import numpy as np

from tutor.advisor.budget import STANDARD
from tutor.advisor.dealer import Dealer
from tutor.advisor.encoding import cards_of, mask_of, seed_of
from tutor.advisor.kernel.compiling import Doubles, Ints
from tutor.advisor.kernel.playing import DEAL_LUCK, DEAL_SIZE
from tutor.advisor.kernel.table import CARD_NUMBERS, HANDS, PASSED
from tutor.advisor.players import GOOD_PLAYERS, Players
from tutor.advisor.weights import shipped_weights
from tutor.game.assuming import Assumed
from tutor.game.cards import PASS_SIZE, Card, Move, in_order
from tutor.game.hand import Hand
from tutor.game.seats import PASS_STEPS, SEATS, Seat, passes_to, receives_from
from tutor.game.view import View

FEWEST_CHAINS = 32
# The first heads are drawn, by their fit, from this many deals for each chain.
POOL = 1.5
# Swapping steps before the first row and between two rows, for each unit of unevenness.
FIRST_NUDGES, LATER_NUDGES = 4.5, 1.0


class Sampler:
    """An endless, repeatable stream of deals. Those `chains` places apart are related."""

    def __init__(
        self,
        view: View,
        seed: int,
        pilot_deals: int,
        players: Players = GOOD_PLAYERS,
        assumed: Assumed = (),
    ) -> None:
        self.view, self.players, self.assumed = view, players, assumed
        self._chance = np.random.Generator(np.random.PCG64(seed_of(view, seed)))
        self._dealer = Dealer(view, players, assumed, self._chance)
        self.chains = max(FEWEST_CHAINS, pilot_deals)
        self.deals: Ints = np.zeros((0, DEAL_SIZE), np.int64)
        self._nudges = 0
        if view.plays:
            if pilot_deals:
                self._dealer.learn_odds(self._dealer.deal(pilot_deals))
            self._start_chains()

    def extend(self, count: int) -> None:
        """Have at least `count` deals. Earlier ones never change."""
        while len(self.deals) < count:
            self.deals = np.concatenate([self.deals, self._next_row()])

    def rest(self) -> None:
        self._dealer.rest()

    def chance_holds(self, seat: Seat, cards: Iterable[Card], count: int) -> float:
        """That a seat holds at least one of the cards, over the first `count` deals."""
        at, deals = SEATS.index(seat), self.deals[:count]
        hands = deals[:, HANDS + at] | deals[:, PASSED + at] * self.view.is_passing
        return float(np.count_nonzero(hands & mask_of(set(cards))) / len(hands))

    def _start_chains(self) -> None:
        pool = self._dealer.deal(round(POOL * self.chains))
        misfits = self._dealer.misfits(pool)
        weights = np.exp(misfits - misfits.max())
        # Softened, or one lucky deal would found every chain.
        shares = np.sqrt(weights)
        marks = (np.arange(self.chains) + 0.5) / self.chains * shares.sum()
        picked = np.searchsorted(shares.cumsum(), marks)
        self._heads: Ints = pool[picked]
        self._misfits = misfits[picked]
        # From 0, where every deal explains the plays alike, to the log of the pool, where one does.
        self._unevenness = float(np.log((weights**2).mean() / weights.mean() ** 2))

    def _next_row(self) -> Ints:
        if not self.view.plays:
            return self._dealer.deal(self.chains)
        if len(self.deals):
            self._offer(self._dealer.deal(self.chains))
        most = LATER_NUDGES if len(self.deals) else FIRST_NUDGES
        for _ in range(round(most * self._unevenness)):
            self._nudges += 1
            self._offer(self._dealer.nudged(self._heads, self._nudges))
        self._heads[:, DEAL_LUCK] = self._chance.integers(2**62, size=self.chains)
        return self._heads

    def _offer(self, deals: Ints) -> None:
        misfits = self._dealer.misfits(deals)
        taken = self._chance.exponential(size=self.chains) > self._misfits - misfits
        self._heads[taken], self._misfits[taken] = deals[taken], misfits[taken]


def _pass_rates(view: View, players: Players) -> Doubles:
    rates = shipped_weights().pass_rates[players.manner, int(view.rules.jack_of_diamonds)]
    return np.asarray(rates[PASS_STEPS[view.direction]])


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


def sample_hand(view: View, seed: int = 0, players: Players = GOOD_PLAYERS) -> Hand:
    """One likely deal that fits the view."""
    sampler = Sampler(view, seed, STANDARD.pilot_deals, players)
    sampler.extend(1)
    return hand_from(view, sampler.deals[0], players)
