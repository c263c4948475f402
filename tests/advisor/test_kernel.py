"""The compiled kernel against its readable twins."""

import itertools

import numpy as np
import pytest

from tests.positions import lopsided_deal, states, view_of, views
from tutor.advisor.encoding import cards_of, table_of
from tutor.advisor.kernel import features, table
from tutor.advisor.kernel.net import TABLE_ROW_COUNT, rate_cards
from tutor.advisor.policy import representatives
from tutor.advisor.weights import WEIGHTS_FILE, thread_net
from tutor.game.cards import CARD_POINTS
from tutor.game.deal import random_deal
from tutor.game.legality import legal_cards
from tutor.game.rules import Rules
from tutor.game.seats import SEATS


@pytest.mark.parametrize(("breaks", "waits"), list(itertools.product([True, False], repeat=2)))
def test_the_kernel_agrees_with_the_rules(breaks, waits):
    rules = Rules(queen_breaks_hearts=breaks, queen_lead_needs_broken_hearts=waits)
    for seed in range(24):
        for hand in states(seed, rules=rules, deal=lopsided_deal if seed % 3 else random_deal):
            view = hand.view(hand.turn)
            fast = table_of(view)
            assert SEATS[fast[table.TURN]] == hand.turn
            assert cards_of(table.legal_cards(fast)) == legal_cards(view)
            assert list(fast[table.TAKEN : table.TAKEN + 4]) == list(hand.taken.values())


def test_the_kernel_values_cards_as_the_rules_do():
    hearts = dict.fromkeys(cards_of(table.ALL_HEARTS), table.HEART_POINTS)
    assert hearts | {"QS": table.QUEEN_POINTS} == CARD_POINTS


def test_cards_are_alike_only_when_nothing_live_parts_them():
    view = view_of("5C 7C 9C TC 2D 3D 2H 3H 9S JS QS KS", "W: 2C 6C AC 3C", "E: 8C")
    assert representatives(table_of(view)) == {"5C": "7C", "7C": "7C", "9C": "TC", "TC": "TC"}
    spades = view_of("5C 7C 9C TC 2D 3D 2H 3H 9S JS QS KS", "W: 2C 6C AC 3C", "E: 2S")
    assert len(set(representatives(table_of(spades)).values())) == 4


def test_the_fast_net_agrees_with_the_trained_weights_in_plain_numpy():
    with np.load(WEIGHTS_FILE) as stored:
        weights = stored["net"] * float(stored["step"])
    mix, head = weights[features.MIX : features.HEAD], weights[features.HEAD : features.HEAD_BIAS]
    net = thread_net()
    for view in (view for seed in range(8) for view in views(seed)):
        fast = table_of(view)
        count = rate_cards(net, fast, table.legal_cards(fast))
        position = weights[net.rows[: net.rows[TABLE_ROW_COUNT]]].sum(axis=0)
        rows = net.rows[features.MOST_TABLE_ROWS :].reshape(-1, features.CARD_ROWS)[:count]
        cards = position + position.clip(0) @ mix + weights[rows].sum(axis=1)
        last = (weights[features.HEAD_BIAS] + cards.clip(0) @ head).clip(0)
        assert net.values[:count] == pytest.approx(last @ weights[features.OUTPUT], abs=1e-3)


def test_the_net_cannot_see_the_other_hands():
    net = thread_net()
    for hand in list(states(1))[4:-1]:
        blind = table_of(hand.view(hand.turn))
        peeking = blind.copy()
        for at, seat in enumerate(SEATS):
            own = table_of(hand.view(seat))
            for field in (table.HANDS, table.PASSED):
                peeking[field + at] = own[field + at]
        values = [
            net.values[: rate_cards(net, each, table.legal_cards(each))].tolist()
            for each in (blind, peeking)
        ]
        assert values[0] == values[1]


def test_the_weights_are_under_a_megabyte():
    assert WEIGHTS_FILE.stat().st_size < 1_000_000
