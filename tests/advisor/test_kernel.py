"""The compiled kernel against its readable twins."""

import itertools

import numpy as np
import pytest

from tests.positions import lopsided_deal, states, view_of, views
from tutor.advisor.encoding import cards_of, table_of
from tutor.advisor.kernel import playing, rows, table
from tutor.advisor.kernel.net import rate_cards, weight_scales
from tutor.advisor.kernel.tallies import mean_difference
from tutor.advisor.outcomes import costs_of, evidence_of, outcomes_of
from tutor.advisor.policy import representatives
from tutor.advisor.sampling import Sampler
from tutor.advisor.weights import WEIGHTS_FILE, thread_net
from tutor.game.deal import random_deal
from tutor.game.legality import legal_cards
from tutor.game.rules import Rules
from tutor.game.seats import SEATS


def rated(net, fast):
    return net.values[: rate_cards(net, fast, table.legal_cards(fast))].tolist()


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
    assert hearts | {"QS": table.QUEEN_POINTS} == Rules().scoring.values


def test_cards_are_alike_only_when_nothing_live_parts_them():
    view = view_of("5C 7C 9C TC 2D 3D 2H 3H 9S JS QS KS", "W: 2C 6C AC 3C", "E: 8C")
    assert representatives(table_of(view)) == {"5C": "7C", "7C": "7C", "9C": "TC", "TC": "TC"}
    spades = view_of("5C 7C 9C TC 2D 3D 2H 3H 9S JS QS KS", "W: 2C 6C AC 3C", "E: 2S")
    assert len(set(representatives(table_of(spades)).values())) == 4


def test_the_fast_net_agrees_with_the_trained_weights_in_plain_numpy():
    with np.load(WEIGHTS_FILE) as stored:
        weights = stored["net"] / weight_scales()
    mix, head = weights[rows.MIX : rows.HEAD], weights[rows.HEAD : rows.HEAD_BIAS]
    net = thread_net()
    for view in (view for seed in range(8) for view in views(seed)):
        fast = table_of(view)
        count = rate_cards(net, fast, table.legal_cards(fast))
        position = weights[net.rows[: net.rows[rows.TABLE_ROW_COUNT]]].sum(axis=0)
        own = net.rows[rows.MOST_TABLE_ROWS :].reshape(-1, rows.CARD_ROWS)[:count]
        cards = position + position.clip(0) @ mix + weights[own].sum(axis=1)
        last = (weights[rows.HEAD_BIAS] + cards.clip(0) @ head).clip(0)
        assert net.values[:count] == pytest.approx(last @ weights[rows.OUTPUT], abs=0.04)


def test_the_kernel_notes_who_could_have_dropped_the_queen_and_did_not():
    view = view_of(
        "5C 9C 3D 6D 2H 4H 7H TH 2S 3S 7S", "W: 2C 2D 4C AC", "S: 8S 5S AS 6S", "N: 4D 5D"
    )
    shown = dict(zip(SEATS, table_of(view)[table.SHOWN : table.SHOWN + 4], strict=True))
    assert [seat for seat in SEATS if shown[seat] >> table.SPARED_QUEEN & 1] == ["E"]
    assert shown["N"] == 1 << table.VOID | 1 << table.DISCARDED + 4 * table.DIAMONDS
    assert shown["S"] == 1 << table.LED_LOW_SPADE


def test_the_net_cannot_see_a_pass_before_it_arrives():
    net, blind = thread_net(), table_of(views(0)[0])
    assert blind[table.PASSING]
    peeking = blind.copy()
    for steps in (1, 2, 3):
        peeking[table.PASSED + (blind[table.TURN] + steps) % 4] = table.DECK
    assert rated(net, blind) == rated(net, peeking)


def test_the_net_cannot_see_the_other_hands():
    net = thread_net()
    for hand in list(states(1))[4:-1]:
        blind = table_of(hand.view(hand.turn))
        peeking = blind.copy()
        for at, seat in enumerate(SEATS):
            own = table_of(hand.view(seat))
            for field in (table.HANDS, table.PASSED):
                peeking[field + at] = own[field + at]
        assert rated(net, blind) == rated(net, peeking)


def test_compiled_means_agree_with_numpy():
    view = views(0)[12]
    sampler, me = Sampler(view, 0, 40), SEATS.index(view.seat)
    sampler.extend(300)
    weights = sampler.weights
    outcomes = outcomes_of(table_of(view), legal_cards(view)[:1], sampler.deals)
    costs, evidence = costs_of(view, outcomes, True), evidence_of(view, outcomes, weights)
    moons = outcomes[:, :4] == 26
    assert moons.any()
    for found, values in [
        (evidence.score, costs),
        (evidence.points, outcomes[:, me]),
        (evidence.queen, outcomes[:, playing.QUEEN_TAKER] == me),
        (evidence.win_trick, outcomes[:, playing.TRICK_WINNER] == me),
        (evidence.own_moon + evidence.other_moon, moons.any(axis=1)),
        (mean_difference(costs, np.zeros(1000), weights)[0], costs),
    ]:
        assert found == pytest.approx(np.average(values, weights=weights))
    error = mean_difference(costs, np.zeros(100), np.ones(100))[1]
    assert error == pytest.approx(costs[:100].std() / 10)


def test_the_weights_are_under_a_megabyte():
    assert WEIGHTS_FILE.stat().st_size < 1_000_000
