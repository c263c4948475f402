"""A practice hand's result explains an ending that went the other way, and only such an ending."""

import random
from functools import cache

import pytest

from tests.api import one_suit_each
from tests.course.practising import LESSONS
from tutor.advisor.grades import Grade
from tutor.course.practice import Judged, PracticeTry
from tutor.course.practice_outcome import other_way
from tutor.game.deal import parse_deal, random_deal
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.seats import SEAT_NAMES


def at_random(deal, rng):
    hand = Hand(deal, "hold")
    while not hand.is_over:
        hand = hand.after(hand.turn, [rng.choice(legal_cards(hand.view(hand.turn)))])
    return hand


@cache
def hands():
    rng = random.Random(1)
    return [at_random(random_deal(rng), rng) for _ in range(40)]


def first_try(hand, turn, grade):
    card = next(card for seat, card in hand.tricks[turn - 1].plays if seat == "S")
    return PracticeTry(turn, card, grade, "duck", "duck", False)


def told(slug, hand, is_used, slips=()):
    tried = first_try(hand, 1, Grade.BEST)
    shown = Judged(tried, is_used, tried.move, tried.move, "")
    return other_way(LESSONS[slug].practice, hand, shown, [tried, *slips])


def test_the_queen_is_explained_where_she_contradicts_the_result():
    assert {"QS" in hand.won["S"] for hand in hands()} == {True, False}
    for hand in (hand for hand in hands() if not hand.shooter):
        met, missed = told("guards", hand, True), told("guards", hand, False)
        if "QS" in hand.won["S"]:
            trick = next(trick.number for trick in hand.tricks if "QS" in trick.cards)
            assert f"took the queen, on trick {trick}." in met and not missed
        else:
            assert "escaped the queen" in missed and "queen" not in met


def test_a_bad_ending_is_put_down_to_a_slip_only_if_there_was_one_before_it():
    hand = next(each for each in hands() if "QS" in each.before_play(44).won["S"])
    assert "on trick 2, a separate slip" in told(
        "ducking", hand, True, [first_try(hand, 2, Grade.BLUNDER)]
    )
    assert "cannot promise" in told("ducking", hand, True, [first_try(hand, 12, Grade.BLUNDER)])


def test_a_moon_that_failed_by_itself_is_credited_to_the_second_player_with_points():
    for hand in (hand for hand in hands() if not hand.shooter):
        ends = (hand.before_play(4 * trick) for trick in range(1, 14))
        split = next(end for end in ends if sum(map(bool, end.taken.values())) == 2).tricks[-1]
        who = (SEAT_NAMES | {"S": "you"})[split.winning.seat]
        assert f"when {who} won trick {split.number}," in told("blocking-a-moon", hand, False)
        assert not told("blocking-a-moon", hand, True)


@pytest.mark.parametrize(
    ("slug", "shooter", "is_used", "words"),
    [
        ("stoppers", "E", True, "East still shot the moon."),
        ("ducking", "E", True, "stopping that is another skill"),
        ("shooting-the-moon", "S", False, "You still shot the moon"),
    ],
)
def test_a_moon_is_explained_only_where_it_goes_against_the_result(slug, shooter, is_used, words):
    hand = at_random(parse_deal(one_suit_each(shooter)), random.Random(1))
    assert words in told(slug, hand, is_used)
    assert not told(slug, hand, not is_used)
