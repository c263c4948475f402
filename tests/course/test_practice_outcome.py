"""A practice hand's result explains an ending that went the other way, and only such an ending."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from tests.api import one_suit_each
from tests.course.practising import LESSONS
from tutor.advisor.grades import Grade
from tutor.course.practice import Judged, PracticeTry
from tutor.course.practice_outcome import other_way
from tutor.game.cards import in_order
from tutor.game.deal import parse_deal, random_deal
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.seats import SEAT_NAMES, SEATS
from tutor.game.tricks import Play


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
    tried = first_try(hand, 1, Grade.BEST if is_used else Grade.MISTAKE)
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
        words = f"when {SEAT_NAMES[split.winning.seat]} won trick {split.number},"
        if split.winning.seat == "S":
            words = f"You did stop the moon, on trick {split.number},"
        assert words in told("blocking-a-moon", hand, False)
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


WAITED = """S:2C TC 9C 8C|W:3S 6S 7S 9S|S:8S 9H 5S TS|E:KH 7H 6H 4S|E:JS 2S 5C 7C|E:QD 4D JD 8D
E:AS AC TD JC|E:KC 4C KD 3C|E:KS JH 6D 5D|E:6C AH 3D AD|E:QC 4H 8H 9D|E:QH TH 5H 7D|E:QS 3H 2H 2D"""


@pytest.mark.parametrize(
    ("tricks", "words"),
    [
        (WAITED, "you threw your A♥ on trick 10, and it would have won trick 12."),
        (WAITED.replace("E:QH TH 5H 7D", "E:7D TH 5H QH"), "hearts were not led again"),
    ],
)
def test_a_moon_after_a_wait_is_put_down_to_what_became_of_the_stopper(tricks, words):
    plays = tuple(
        Play(SEATS[(SEATS.index(trick[0]) + at) % 4], card)
        for trick in re.split("[|\n]", tricks)
        for at, card in enumerate(trick[2:].split())
    )
    deal = tuple(in_order(card for who, card in plays if who == seat) for seat in SEATS)
    hand = replace(Hand(deal, "hold"), plays=plays)
    tried = first_try(hand, 4, Grade.BEST)
    shown = Judged(tried, True, tried.move, tried.move, "")
    assert words in other_way(LESSONS["who-pays"].practice, hand, shown, [tried])


def test_winning_the_jack_is_never_told_as_a_setback():
    rules = LESSONS["winning-the-jack"].practice.rules
    for hand in (replace(hand, rules=rules) for hand in hands() if not hand.shooter):
        assert bool(told("winning-the-jack", hand, True)) == (hand.jack_taker != "S")
