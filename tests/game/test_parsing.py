import random

import pytest

from tests.positions import lopsided_deal, states, view_of
from tutor.errors import BadInput, quoted
from tutor.game.deal import format_deal, parse_deal, random_deal
from tutor.game.hidden import possible_holders
from tutor.game.rules import Rules, parse_rules
from tutor.game.view_parsing import parse_view

HAND = "5C 9C JC 3D 6D JD 2H 4H 7H TH KH 7S KS"
PASS = {"direction": "left", "passed": "QS AS AD", "received": "KS 7H 5C"}


@pytest.mark.parametrize("seed", range(8))
def test_every_real_view_is_accepted_and_allows_the_real_deal(seed):
    rules = Rules(queen_breaks_hearts=seed % 3 > 0, queen_lead_needs_broken_hearts=seed > 4)
    for hand in states(seed, rules=rules, deal=lopsided_deal if seed % 2 else random_deal):
        view = hand.view("S")
        assert parse_view(view.to_json()) == view
        for card in hand.held("W")[:1]:
            assert "W" in possible_holders(view, card)


def test_a_passed_card_can_be_in_one_place_only():
    assert possible_holders(view_of(HAND, "N: 2C AC", **PASS), "QS") == ("W",)


@pytest.mark.parametrize(
    ("hand", "tricks", "more", "cause"),
    [
        (HAND[3:], [], {}, "should have 13 cards"),
        (HAND, ["N: 2C 9C"], {}, "9♣ is given more than once"),
        (HAND, ["N: 3C"], {}, "must be the 2♣"),
        (HAND[3:], ["N: 2C AC 5C 3C", "N: 2D"], {}, "it was East's turn"),
        (HAND[:-3], ["N: 2C AC KS"], {}, "South could not play the K♠"),
        (HAND[3:], ["N: 2C AD 5C AC", "W: 3C 4C 6C"], {}, "East could not play the A♦"),
        (HAND, ["N: 2C AH"], {}, "cannot be shared"),
        (HAND, ["N: 2C AD"], PASS, "passed to West"),
        (HAND, [], PASS | {"received": "KS 7H 6C"}, "received the 6♣"),
        (HAND, [], PASS | {"direction": "hold"}, "hold"),
        (HAND, ["N: 2C"], {"direction": "left"}, "three cards must be passed"),
        (HAND + " 1X", [], {}, 'Not a card: "1X"'),
        (HAND, [], {"scores": {"N": 1.5}}, "whole number"),
    ],
)
def test_an_impossible_view_is_refused_with_the_cause(hand, tricks, more, cause):
    with pytest.raises(BadInput, match=cause):
        view_of(hand, *tricks, **more)


@pytest.mark.parametrize(
    "rules",
    [[], {"jack": 1}, {"target": 24}, {"target": True}, {"queen_breaks_hearts": 1}, {"moon": []}],
)
def test_unknown_options_are_refused(rules):
    with pytest.raises(BadInput) as error:
        parse_rules(rules)
    assert error.value.code == "bad_rules"


def test_a_deal_round_trips_and_may_start_at_any_seat():
    deal = random_deal(random.Random(1))
    assert parse_deal(format_deal(deal)) == deal
    assert parse_deal("W" + format_deal(deal)[1:])[3] == deal[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (7, "PBN string"),
        ("N:AK", "four hands"),
        ("N:AK a b c", "four suits"),
        ("N:AX... a b c", '"X"'),
        ("N:AK... a b c", "North has 2 cards"),
        ("N:" + "AKQJT98765432... " * 4, "more than once"),
    ],
)
def test_an_impossible_deal_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_deal(text)


def test_input_is_quoted_as_typed_but_short_and_printable():
    assert quoted("1♥") == '"1♥"'
    assert quoted("\ud800") == '"\\ud800"'
    assert len(quoted("x" * 999)) < 50
