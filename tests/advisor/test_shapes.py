"""Deals whose hands are shaped as a pass leaves them."""

import random

import numpy as np
import pytest

from tests.advisor.test_search import replayed
from tests.positions import lopsided_deal, states, view_of
from tutor.advisor.encoding import cards_of, mask_of
from tutor.advisor.kernel.compiling import compiled
from tutor.advisor.kernel.shapes import TRAIT_SIZE, TRAITS, list_traits
from tutor.advisor.kernel.table import HANDS
from tutor.advisor.players import players_at
from tutor.advisor.sampling import Sampler, hand_from
from tutor.game.cards import SUITS, in_suit
from tutor.game.deal import random_deal
from tutor.game.levels import TABLES
from tutor.game.rules import Rules
from tutor.game.seats import SEATS

HAND = "2C 5C 9C KC 3D 6D TD 2H 7H JH 3S 7S 9S"


def sampled(view, count, level="strong", assumed=()):
    sampler = Sampler(view, 0, 0, players_at(level), assumed)
    sampler.extend(count)
    return sampler.deals[:count]


def held(deal, seat):
    return cards_of(deal[HANDS + SEATS.index(seat)])


@pytest.mark.parametrize("level", TABLES)
@pytest.mark.parametrize("deal", [random_deal, lopsided_deal])
def test_shaped_deals_still_fit_the_view(level, deal):
    rules = Rules(hold_round=False, jack_of_diamonds=deal is lopsided_deal)
    for hand in list(states(len(level), rules=rules, deal=deal))[4:-1:7]:
        view = hand.view(hand.turn)
        assert view.passed
        for each in sampled(view, 12, level):
            assert replayed(hand_from(view, each)).view(view.seat) == view


def test_shaping_moves_neither_a_passed_card_nor_an_assumed_one():
    view = view_of(HAND, direction="left", passed="AS KS AH", received="KC TD JH")
    for deal in sampled(view, 200, assumed=(("QS", "N"),)):
        assert {"AS", "KS", "AH"} <= set(held(deal, "W")) and "QS" in held(deal, "N")


def test_good_players_have_more_voids_after_a_pass_than_after_a_shuffle():
    def void_share(view):
        """Of North and East, since West's hand is partly known."""
        hands = [held(deal, seat) for deal in sampled(view, 1500) for seat in "NE"]
        return np.mean([not all(in_suit(hand, suit) for suit in SUITS) for hand in hands])

    passed = view_of(HAND, direction="left", passed="AC QD 8H", received="KC TD JH")
    assert void_share(passed) > 1.5 * void_share(view_of(HAND)) > 0


def test_every_trait_of_any_hand_is_inside_its_table():
    """The kernel checks no index."""
    traits_of = compiled(list_traits.py_func)
    traits, rng = np.zeros(TRAITS, np.int64), random.Random(0)
    for deal in (random_deal, lopsided_deal) * 150:
        hand, other, *_ = deal(rng)
        for kept, given in ((hand, ()), (hand[3:], other[-3:]), (hand, rng.sample(other, 3))):
            traits_of(mask_of(kept), mask_of(given), traits)
            assert traits.min() >= 0 and traits.max() < TRAIT_SIZE
