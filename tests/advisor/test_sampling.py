"""The chains give each deal its due, and the lookup of a suit's traits agrees with counting."""

import random

import numba
import numpy as np
import pytest

from tests.positions import states
from tutor.advisor.bots import choose_move
from tutor.advisor.dealer import Dealer
from tutor.advisor.kernel import suits
from tutor.advisor.kernel.table import CARD_NUMBERS, HANDS
from tutor.advisor.players import players_at
from tutor.advisor.sampling import Sampler
from tutor.game.seats import SEATS


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_the_chains_agree_with_weighting_very_many_deals(level):
    misses, blind = [], []
    for seed in range(6):
        hand = list(states(seed, lambda view: choose_move(view, level)))[-20]
        view, players = hand.view(hand.turn), players_at(level)
        dealer = Dealer(view, players, (), np.random.default_rng(0))
        deals = dealer.deal(20_000)
        misfits = dealer.misfits(deals)
        sampler = Sampler(view, 0, 96, players)
        sampler.extend(1000)
        for card in view.unseen:
            for seat in view.others:
                holds = deals[:, HANDS + SEATS.index(seat)] >> CARD_NUMBERS[card] & 1
                exact = np.average(holds, weights=np.exp(misfits - misfits.max()))
                misses.append(abs(sampler.chance_holds(seat, [card], 1000) - exact))
                blind.append(abs(holds.mean() - exact))
    assert np.mean(misses) < min(0.04, np.mean(blind))


def test_a_suits_losers_and_exits_are_those_that_counting_gives():
    traits_of, rng = numba.njit(lambda mine, out: suits.suit_traits(mine, out)), random.Random(0)
    for _ in range(500):
        places = [rng.randrange(3) for _ in range(13)]
        mine, out = ([rank for rank in range(13) if places[rank] == at] for at in (0, 1))
        traits = traits_of(*(sum(1 << rank for rank in ranks) for ranks in (mine, out)))
        assert traits >> suits.LOSERS & 15 == sum(rank < max(out, default=-1) for rank in mine)
        assert traits >> suits.EXITS & 15 == sum(rank < min(out, default=-1) for rank in mine)
