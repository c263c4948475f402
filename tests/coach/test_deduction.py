"""What follows from the pass, the voids and the count."""

import pytest

from tests.positions import lopsided_deal, view_of, views
from tutor.coach.deduction import Deduction
from tutor.coach.wording.speaker import Speaker
from tutor.game.hidden import possible_holders

HAND = "5C KC 2D 9D TD AD 3H 8H QH 4S 7S"


def step(view, card):
    return Speaker("lead", view.rules).voices([Deduction(view).where(card)]).full.words


@pytest.mark.parametrize("seed", range(4))
def test_holders_are_exactly_those_of_some_deal(seed):
    for view in views(seed, deal=lopsided_deal)[20::4]:
        known = Deduction(view)
        assert all(known.holders(card) == possible_holders(view, card) for card in view.unseen)


def test_two_voids_place_the_queen():
    view = view_of(HAND, "W: 2C 3C 4C AC", "S: 9S 6C 8S 7C")
    assert step(view, "QS") == "West and East are out of spades, so North has the Q♠"
    assert Deduction(view).must_follow("N", "S") and not Deduction(view).where("KD")


def test_the_pass_places_a_card():
    passed = {"direction": "left", "passed": "QS JC QC", "received": "9D TD AD"}
    view = view_of(f"{HAND} 9S", "W: 2C 3C 4C AC", **passed)
    assert step(view, "QS") == "West has the Q♠ that you passed"
