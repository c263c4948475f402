"""The options that change which cards may be played, what they score and where they are passed."""

from dataclasses import replace
from itertools import product

import pytest

from tests.positions import lopsided_deal, states, view_of
from tutor.game.cards import DECK, JACK, PENALTY_CARDS, RANKS, in_order
from tutor.game.hidden import KINDS, possible_holders, ruled_out
from tutor.game.legality import legal_cards, refusal_of
from tutor.game.rules import Rules
from tutor.game.scoring import shooter_of
from tutor.game.view import View
from tutor.game.view_parsing import parse_view

HEARTS = [rank + "H" for rank in RANKS]
WON_FIRST = "W: 2C 3C 4C AC"
LEGALITY = (
    "queen_lead_needs_broken_hearts",
    "points_on_first_trick",
    "lead_hearts_any_time",
    "hearts_instead_of_queen",
)
EVERY_MIX = [
    Rules(**dict(zip(LEGALITY, mix, strict=True))) for mix in product((False, True), repeat=4)
]


def with_hearts(cards, size):
    """These cards, and enough hearts to make up a hand."""
    return " ".join([*cards.split(), *HEARTS][:size])


def test_points_may_fall_on_the_first_trick_but_clubs_still_come_first():
    rules = {"points_on_first_trick": True}
    void = view_of(with_hearts("2D QS", 13), "E: 2C", rules=rules)
    assert legal_cards(void) == void.hand
    assert legal_cards(view_of(with_hearts("5C QS", 13), "E: 2C", rules=rules)) == ("5C",)


@pytest.mark.parametrize("queen_waits", [False, True])
def test_with_no_wait_for_hearts_the_queen_need_not_wait_either(queen_waits):
    rules = {"lead_hearts_any_time": True, "queen_lead_needs_broken_hearts": queen_waits}
    view = view_of(with_hearts("5C QS", 12), WON_FIRST, rules=rules)
    assert legal_cards(view) == view.hand


@pytest.mark.parametrize(("queen_waits", "with_a_club"), [(False, ("5C", "QS")), (True, ("5C",))])
def test_a_heart_may_stand_in_for_the_queen_only_with_nothing_else(queen_waits, with_a_club):
    rules = {"hearts_instead_of_queen": True, "queen_lead_needs_broken_hearts": queen_waits}
    view = view_of(with_hearts("QS", 12), WON_FIRST, rules=rules)
    assert legal_cards(view) == view.hand
    assert legal_cards(view_of(with_hearts("5C QS", 12), WON_FIRST, rules=rules)) == with_a_club


def test_the_jack_may_fall_at_once_and_be_led_and_breaks_nothing():
    rules = {"jack_of_diamonds": True}
    assert legal_cards(view_of(with_hearts("JD QS", 13), "E: 2C", rules=rules)) == (JACK,)
    assert legal_cards(view_of(with_hearts("JD", 12), WON_FIRST, rules=rules)) == (JACK,)
    view = view_of(with_hearts("5C", 12), "W: 2C JD 4C AC", rules=rules)
    assert (view.taken["S"], refusal_of(view, ["2H"]).code) == (-10, "hearts_not_broken")


def test_sixteen_points_may_or_may_not_be_a_moon():
    scoring, nothing = Rules(jack_of_diamonds=True).scoring, {"S": set(), "W": set()}
    shot = {"N": PENALTY_CARDS | {JACK}, "E": set(), **nothing}
    missed = {"N": {"QS", *HEARTS[:3]}, "E": {JACK, *HEARTS[3:]}, **nothing}
    assert scoring.taken(shot)["N"] == scoring.taken(missed)["N"] == 16
    assert (shooter_of(shot), shooter_of(missed)) == ("N", None)
    assert scoring.hand_scores(missed, "add") == (16, 0, 0, 0)


@pytest.mark.parametrize(
    ("rules", "cycle"),
    [
        (Rules(hold_round=False), "left right across left"),
        (Rules(pass_order="left-across-right", hold_round=False), "left across right left"),
        (Rules(pass_order="left"), "left left"),
        (Rules(pass_order="none", hold_round=False), "hold hold"),
    ],
)
def test_the_pass_follows_its_cycle(rules, cycle):
    ways = cycle.split()
    assert [rules.directions[0], *map(rules.direction_after, ways[:-1])] == ways


def test_a_first_direction_from_outside_the_cycle_is_followed_by_its_start():
    assert Rules(hold_round=False).direction_after("hold") == "left"
    assert Rules(pass_order="none").direction_after("right") == "hold"


@pytest.mark.parametrize("rules", EVERY_MIX)
@pytest.mark.parametrize("before", [(), (WON_FIRST,)])
def test_a_play_rules_out_just_the_cards_that_would_have_barred_it(rules, before):
    start = view_of(" ".join(DECK[13 + len(before) : 26]), *before or ["E: 2C"])
    for played, held in product(KINDS, repeat=2):
        then = View("S", "hold", in_order({played, held}), plays=start.plays, rules=rules)
        after = replace(then, plays=(*then.plays, then.plays[0]._replace(seat="S", card=played)))
        assert ruled_out(after, len(then.plays), held) == (played not in legal_cards(then))


@pytest.mark.parametrize("seed", range(len(EVERY_MIX)))
def test_real_play_under_every_mix_is_accepted_and_allows_the_real_deal(seed):
    for hand in list(states(seed, rules=EVERY_MIX[seed], deal=lopsided_deal))[:20:3]:
        view = hand.view("S")
        assert parse_view(view.to_json()) == view
        assert "W" in possible_holders(view, hand.held("W")[-1])
