"""Every lesson's goal is met by playing for it, and missed by playing against it."""

import random
from dataclasses import replace

import pytest

from tests.course.practising import (
    LESSONS,
    WITH_A_GOAL,
    adviser,
    against_the_goal,
    dealt,
    for_the_goal,
    played,
)
from tutor.course.lesson import CardExercise
from tutor.course.practice import chance_at, chance_by_rule
from tutor.course.practice_deals import deal_practice
from tutor.game.cards import in_suit, rank_of
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.words import card_names
from tutor.lab.benchmarks.practice import moment_comes, worst_card


def assert_told(hand, result, met):
    assert result.met is met, result.text
    assert result.text.startswith("Goal met." if met else "Goal missed")
    moves = {before.view("S").turn_number: move for before, move in hand.decisions("S")}
    did = f"On trick {result.turn} you played" if result.turn else "You passed"
    assert f"{did} the {card_names(moves[result.turn])}" in result.text


@pytest.mark.parametrize("slug", WITH_A_GOAL)
def test_playing_for_the_goal_meets_it_and_playing_against_it_misses_it(slug):
    assert_told(*played(dealt(slug), for_the_goal, adviser(slug)), met=True)
    assert_told(*played(dealt(slug), against_the_goal, adviser(slug)), met=False)


@pytest.mark.parametrize("slug", ["ducking", "passing-high-spades", "blocking-a-moon"])
def test_a_lesson_with_no_rule_is_judged_by_the_coach(slug):
    practice = replace(LESSONS[slug].practice, rule=None)
    deal = deal_practice(practice, random.Random(1), adviser(slug))
    assert_told(*played(deal, for_the_goal, adviser(slug)), met=True)
    assert_told(*played(deal, against_the_goal, adviser(slug)), met=False)


def test_the_moment_comes_to_a_learner_who_always_plays_the_worst_card():
    lost = [
        slug for slug in WITH_A_GOAL if not moment_comes(dealt(slug), worst_card, adviser(slug))
    ]
    assert len(lost) <= len(WITH_A_GOAL) // 10, lost


def test_the_moment_does_not_come_in_just_any_deal():
    slug, rng = "blocking-a-moon", random.Random(1)
    hands = (Hand(random_deal(rng), "hold") for _ in range(5))
    deals = (replace(dealt(slug), hand=dealt(slug).answered(hand)) for hand in hands)
    assert not all(moment_comes(deal, worst_card, adviser(slug)) for deal in deals)


def test_a_rule_never_faults_the_answer_to_an_exercise_of_its_lesson():
    """The exercises are proved by the coach, and were written without the rules."""
    compared = 0
    for slug in WITH_A_GOAL:
        practice = LESSONS[slug].practice
        for exercise in LESSONS[slug].exercises.values():
            view = exercise.position.view
            has_answer = isinstance(exercise, CardExercise) and exercise.accept
            if has_answer and not exercise.is_exception and chance_by_rule(practice, view):
                chance = chance_at(practice, view, adviser(slug)(view).options)
                compared += bool(chance)
                assert not chance or not all(map(chance.is_against, exercise.accept)), exercise.name
    assert compared >= 25


@pytest.mark.parametrize("seed", range(3))
def test_ducking_with_the_lowest_card_misses_the_goal(seed):
    def lowest(chance, advice):
        return in_suit(advice.view.hand, advice.view.trick.suit)[:1]

    _, result = played(dealt("ducking", seed), lowest, adviser("ducking"))
    assert result.met is False and "your highest loser was" in result.text


@pytest.mark.parametrize("seed", range(3))
def test_whoever_meets_the_goal_of_blocking_has_stopped_the_moon(seed):
    slug = "blocking-a-moon"
    hand, result = played(dealt(slug, seed), for_the_goal, adviser(slug))
    assert result.met and hand.shooter is None


def test_the_right_spades_meet_the_goal_whatever_is_passed_with_them():
    slug = "passing-high-spades"

    def with_the_lowest_cards(chance, advice):
        hand = advice.view.hand
        big = [card for card in ("QS", "KS", "AS") if card in hand]
        return (*big, *sorted((card for card in hand if card[1] != "S"), key=rank_of))[:3]

    results = [played(dealt(slug, n), with_the_lowest_cards, adviser(slug))[1] for n in range(3)]
    assert all(result.met for result in results)
    assert any("for another reason" in result.text.lower() for result in results)
