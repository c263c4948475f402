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
from tutor.advisor.playout import play_out
from tutor.advisor.policy import representatives
from tutor.advisor.sampling import Sampler, hand_from
from tutor.advisor.weights import WEIGHTS_FILE, thread_net
from tutor.game.deal import random_deal
from tutor.game.legality import legal_cards
from tutor.game.rules import Rules
from tutor.game.seats import SEATS


def rated(net, fast):
    return net.values[: rate_cards(net, fast, table.legal_cards(fast))].tolist()


SWITCHES = (
    "queen_breaks_hearts",
    "queen_lead_needs_broken_hearts",
    "jack_of_diamonds",
    "points_on_first_trick",
    "lead_hearts_any_time",
    "hearts_instead_of_queen",
)


def test_the_kernel_agrees_with_the_rules_under_every_set_of_options():
    for number, switches in enumerate(itertools.product([True, False], repeat=len(SWITCHES))):
        rules = Rules(**dict(zip(SWITCHES, switches, strict=True)))
        for seed in range(4 * number, 4 * number + 3):
            for hand in states(seed, rules=rules, deal=lopsided_deal if seed % 4 else random_deal):
                view = hand.view("S" if hand.is_over else hand.turn)
                fast = table_of(view)
                assert list(fast[table.TAKEN : table.TAKEN + 4]) == list(view.penalties.values())
                if not hand.is_over:
                    assert SEATS[fast[table.TURN]] == hand.turn
                    assert cards_of(table.legal_cards(fast)) == legal_cards(view)


@pytest.mark.parametrize("breaks", [True, False])
@pytest.mark.parametrize("waits", [True, False])
@pytest.mark.parametrize("instead", [True, False])
def test_the_kernel_agrees_on_a_lead_from_hearts_and_the_queen(breaks, waits, instead):
    rules = dict(zip((*SWITCHES[:2], SWITCHES[-1]), (breaks, waits, instead), strict=True))
    view = view_of("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH QS", "W: 2C 3C 4C AC", rules=rules)
    assert cards_of(table.legal_cards(table_of(view))) == legal_cards(view)


def test_a_playout_goes_on_until_the_jack_is_taken_and_scores_him():
    for seed in range(30):
        *_, hand = states(seed, rules=Rules(jack_of_diamonds=True))
        before, move = list(hand.decisions("S"))[-1]
        view = before.view("S")
        sampler = Sampler(view, 0, 0)
        sampler.extend(40)
        outcomes = outcomes_of(table_of(view), move, sampler.deals[:40])
        ends = [play_out(hand_from(view, deal).after("S", move)) for deal in sampler.deals[:2]]
        assert list(costs_of(view, outcomes, True)[:2]) == [end.margin("S") for end in ends]


def test_the_jack_is_like_no_other_diamond_where_he_counts():
    hand, tricks = "5C 7C 9C TC TD JD QD 3H 9S JS QS KS", ("W: 2C 6C AC 3C", "E: 2D")
    usual, jack = (view_of(hand, *tricks, rules={"jack_of_diamonds": on}) for on in (False, True))
    assert set(representatives(table_of(usual)).values()) == {"QD"}
    assert set(representatives(table_of(jack)).values()) == {"TD", "JD", "QD"}


def test_cards_are_alike_only_when_nothing_live_parts_them():
    view = view_of("5C 7C 9C TC 2D 3D 2H 3H 9S JS QS KS", "W: 2C 6C AC 3C", "E: 8C")
    assert representatives(table_of(view)) == {"5C": "7C", "7C": "7C", "9C": "TC", "TC": "TC"}
    spades = view_of("5C 7C 9C TC 2D 3D 2H 3H 9S JS QS KS", "W: 2C 6C AC 3C", "E: 2S")
    assert len(set(representatives(table_of(spades)).values())) == 4


def test_the_fast_net_agrees_with_the_trained_weights_in_plain_numpy():
    with np.load(WEIGHTS_FILE) as stored:
        weights = stored["net"] / weight_scales()
    mix, head = weights[rows.MIX : rows.GATE], weights[rows.HEAD : rows.HEAD_BIAS]
    gate = weights[rows.GATE : rows.HEAD]
    net = thread_net()
    for view in (
        view for seed in range(8) for view in views(seed, rules=Rules(jack_of_diamonds=seed > 4))
    ):
        fast = table_of(view)
        count = rate_cards(net, fast, table.legal_cards(fast))
        position = weights[net.rows[: net.rows[rows.TABLE_ROW_COUNT]]].sum(axis=0)
        own = net.rows[rows.MOST_TABLE_ROWS :].reshape(-1, rows.CARD_ROWS)[
            :count, : net.rows[rows.CARD_ROW_COUNT]
        ]
        cards = position + position.clip(0) @ mix + weights[own].sum(axis=1)
        last = (weights[rows.HEAD_BIAS] + cards.clip(0) @ head).clip(0)
        values = last @ weights[rows.OUTPUT] + cards.clip(0) @ (position.clip(0) @ gate)
        assert net.values[:count] == pytest.approx(values, abs=0.08)


def test_every_row_of_a_decision_lies_in_a_feature_of_its_own():
    net, starts = thread_net(), np.cumsum([np.prod(block) for block in rows.BLOCKS])
    rules = Rules(jack_of_diamonds=True, points_on_first_trick=True)
    for view in (v for seed in range(12) for v in views(seed, rules=rules, deal=lopsided_deal)):
        fast = table_of(view)
        count = rate_cards(net, fast, table.legal_cards(fast))
        used = net.rows[rows.CARD_ROW_COUNT]
        own = net.rows[rows.MOST_TABLE_ROWS :].reshape(-1, rows.CARD_ROWS)[:count, :used]
        first = np.searchsorted(starts, rows.CARD_SHAPE, side="right")
        assert (np.searchsorted(starts, own, side="right") == first + np.arange(used)).all()
        shared = net.rows[: net.rows[rows.TABLE_ROW_COUNT]]
        assert len(shared) < rows.CARD_ROW_COUNT
        assert rows.OUTPUT < shared.min() <= shared.max() < rows.CARD_SHAPE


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
    outcomes = outcomes_of(table_of(view), legal_cards(view)[:1], sampler.deals)
    costs, evidence = costs_of(view, outcomes, True), evidence_of(view, outcomes)
    moons = outcomes[:, :4] == 26
    assert moons.any()
    for found, values in [
        (evidence.score, costs),
        (evidence.points, outcomes[:, me]),
        (evidence.queen, outcomes[:, playing.QUEEN_TAKER] == me),
        (evidence.win_trick, outcomes[:, playing.TRICK_WINNER] == me),
        (evidence.own_moon + evidence.other_moon, moons.any(axis=1)),
        (mean_difference(costs, np.zeros(1000), 40)[0], costs),
    ]:
        assert found == pytest.approx(np.mean(values))
    error = mean_difference(costs, np.zeros(100), 100)[1]
    assert error == pytest.approx(costs[:100].std() / 10)


def test_a_chain_that_never_moves_counts_as_one_measurement():
    row = np.random.default_rng(0).normal(size=50)
    once, four_times = (mean_difference(np.tile(row, n), np.zeros(200), 50) for n in (1, 4))
    assert four_times == pytest.approx(once)


def test_the_weights_are_under_two_megabytes():
    assert WEIGHTS_FILE.stat().st_size < 2_000_000
