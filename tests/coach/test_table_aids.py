"""The moon warning, the tracker and the player who follows the tips."""

import pytest

from tests.positions import lopsided_deal, states, view_of
from tutor.advisor.budget import QUICK
from tutor.coach.coach import Coach
from tutor.coach.moon_sign import moon_sign
from tutor.coach.tips import tip_move
from tutor.coach.tracker import tracker
from tutor.game.rules import Rules

FIRST = "N: 2C 3C 4C AC"
WEST_LEADS_HIGH = FIRST, "W: AD 5H 3D 4D", "W: AH 2H 4H 3H"
JACK = {"jack_of_diamonds": True}
TEN_CARDS = "5C KC 2D 9D KD 8H QH 4S 7S 9S"


def warning_for(**more):
    hand = TEN_CARDS.replace("QH", "6H")
    return Coach(QUICK).advise(view_of(hand, *WEST_LEADS_HIGH, "W: AS 2S 3S", **more)).moon_warning


def test_one_player_with_every_point_who_leads_high_brings_a_warning():
    warning = warning_for()
    assert warning.seat == "W" and warning.asks_to_block
    assert warning.message.full.words == (
        "West has taken every point so far, and is leading high. Watch out: "
        "a moon would add 26 to your score. One point to anyone else stops it."
    )


def test_the_warning_follows_the_moon_rule():
    assert "gain them 26 on you" in warning_for(rules={"moon": "subtract"}).message.full.words


@pytest.mark.parametrize(
    "tricks",
    [
        (FIRST, "W: AS QS 2S 3S", "W: 3D 4D 5D 6D"),
        (FIRST, "W: AD 5H 3D 4D", "W: 2H AH 4H 3H"),
        ("W: 2C 3C 4C AC", "S: AD 5H 3D 4D", "S: AH 2H 4H 3H"),
    ],
    ids=["handed the queen", "points split", "your own moon"],
)
def test_no_warning_without_a_threat(tricks):
    assert moon_sign(view_of(TEN_CARDS, *tricks)) is None


@pytest.mark.parametrize("seed", range(4))
def test_the_tracker_is_true_of_the_real_deal(seed):
    for hand in states(seed):
        known = tracker(hand.view("E"))
        others = {card for seat in "NSW" for card in hand.held(seat)}
        assert {card for suit in known["out"].values() for card in suit} == others
        for void in known["voids"]:
            assert all(card[1] != void["suit"] for card in hand.held(void["seat"]))
        holder = [seat for seat in "NESW" if "QS" in hand.held(seat)]
        assert set(holder) <= set(known["queen"]["seats"])
        assert bool(holder) == (known["queen"]["state"] in ("mine", "out"))
        if passed := known["passed"]:
            assert set(passed["unplayed"]) == set(passed["cards"]) & set(hand.held(passed["to"]))


def test_the_tracker_knows_where_a_passed_queen_is():
    passes = {"direction": "left", "passed": "QS JC QC", "received": "9D KD QH"}
    known = tracker(view_of(TEN_CARDS, *WEST_LEADS_HIGH, **passes))
    assert known["queen"]["message"] == "West holds the Q♠."
    assert known["voids"] == [{"seat": "N", "suit": "D", "trick": 2}]
    assert known["received"] == {"from": "E", "cards": ["9D", "KD", "QH"]}


@pytest.mark.parametrize(
    ("hand", "tricks", "move"),
    [
        ("2C 5C 7C 4D 9D KD 3H 4H 6H 8H 4S QS KS", (), "KD QS KS"),
        ("5C KC 2D 9D TD AD 3H 8H QH 4S 7S 9S 6C", ("N: 2C AC",), "KC"),
        ("5C KC 2D 9D TD AD 3H 8H QH 4S 7S 9S", ("W: 2C 3C AC 4C", "E: JD"), "TD"),
        ("5C KC 2D 9D TD AD 3H 8H QH 4S KS QS", ("W: 2C 3C AC 4C", "E: AS"), "QS"),
        ("5C KC 2D 9D TD AD 3H 8H QH 4S 7S 9S", (FIRST, "W: 3D 4D 5D"), "AD"),
        ("5C 6C 7C KC 2H 8H KH AH 2S 4S 7S QS", (FIRST, "W: 3D 4D 5D"), "QS"),
    ],
    ids=["pass", "first trick", "duck", "under the ace", "clean trick", "discard"],
)
def test_the_tips_player_follows_the_tips(hand, tricks, move):
    view = view_of(hand, *tricks, direction="hold" if tricks else "left")
    assert tip_move(view) == tuple(move.split())


@pytest.mark.parametrize(
    ("hand", "tricks", "move"),
    [
        ("2C 5C 7C JD AD 3H 4H 6H 8H KH 4S QS KS", (), "KH QS KS"),
        ("5C KC 2D 9D TD AD 3H 8H QH 4S 7S 9S", ("W: 2C 3C AC 4C", "E: JD"), "AD"),
        ("5C KC 2D 9D JD AD 3H 8H QH 4S 7S 9S", (FIRST, "W: 3D 4D 5D"), "JD"),
        ("5C KC 2D 9D JD AD 3H 8H QH 4S 7S 9S", (FIRST, "W: 3D KD 5D"), "AD"),
        ("5C KC 2D 9D TD AD 3H 8H QH 4S 7S 9S", (FIRST, "W: JD QS 5D"), "TD"),
        ("5C 6C 7C 8C 9C TC JC JD 2H 3H 4H AH", (FIRST, "W: 3S 4S 5S"), "AH"),
        ("5C KC JD QD KD AD 3H 8H QH 4S 7S 9S", ("W: 2C 3C 4C AC",), "JD"),
    ],
    ids=["pass", "grab", "cash", "save", "with the queen", "discard", "lead"],
)
def test_the_tips_player_fights_for_the_jack(hand, tricks, move):
    view = view_of(hand, *tricks, direction="hold" if tricks else "left", rules=JACK)
    assert tip_move(view) == tuple(move.split())


def test_the_jack_neither_hides_a_moon_nor_stops_one():
    hand = TEN_CARDS.replace("9D", "6D")
    shooter_has_him = FIRST, "W: AD 5H JD 4D", WEST_LEADS_HIGH[-1]
    assert moon_sign(view_of(hand, *shooter_has_him, rules=JACK)).seat == "W"
    north_has_him = FIRST, "W: 3D JD 5D 4D", "N: 2S 5H 5S AS", "W: AH 2H 4H 3H"
    assert moon_sign(view_of(hand[3:], *north_has_him, rules=JACK)).seat == "W"


@pytest.mark.parametrize("seed", range(8))
def test_the_tips_player_keeps_the_rules_in_odd_deals(seed):
    rules = Rules(queen_lead_needs_broken_hearts=seed % 2 == 0, jack_of_diamonds=seed > 3)
    *_, finished = states(seed, tip_move, rules, deal=lopsided_deal)
    assert finished.is_over
