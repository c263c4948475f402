import re
from dataclasses import astuple, replace

import pytest

from tests.positions import lopsided_deal
from tests.review.hands import finished, real_review, written_review
from tutor.advisor.grades import Grade
from tutor.coach.review.choices import Try
from tutor.coach.review.luck import bad_luck, luck_of
from tutor.coach.review.story import story_of, what_happened
from tutor.coach.review.summary import summarise
from tutor.game.seated import SeatedHand
from tutor.game.seats import SEAT_NAMES, SEATS

DUCK, GUARDS = "duck", "count-the-guards"


def test_the_first_sentence_agrees_with_the_cards_won():
    kinds = set()
    for seed in range(60):
        hand = finished(seed, **({"deal": lopsided_deal} if seed % 2 else {})).hand
        won = {
            seat: [card for t in hand.tricks if t.winning.seat == seat for card in t.cards]
            for seat in SEATS
        }
        hearts = {seat: sum(card[1] == "H" for card in won[seat]) for seat in SEATS}
        taker = next(seat for seat in SEATS if "QS" in won[seat])
        trick = [card for _, card in hand.plays].index("QS") // 4 + 1
        for seat in SEATS:
            said = what_happened(hand, seat)
            numbers = list(map(int, re.findall(r"\d+", said)))
            some_hearts = [hearts[seat]] if hearts[seat] else []
            if hearts[taker] == 13:
                assert said.startswith(f"{'You' if seat == taker else SEAT_NAMES[taker]} shot")
            elif taker == seat:
                assert numbers == [13 + hearts[seat], trick, *some_hearts]
            else:
                assert numbers == [*some_hearts, trick]
                assert f"went to {SEAT_NAMES[taker]}" in said
            kinds.add((hearts[taker] == 13, taker == seat, bool(hearts[seat])))
    assert len(kinds) == 6


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({}, "Well played: every choice was sound."),
        ({2: ("inaccuracy", 1, DUCK)}, "Well played: you made no mistakes, only 1 small slip."),
        ({2: ("mistake", 2, DUCK)}, "Your one mistake was the 4♠ on trick 2."),
        (
            {0: ("blunder", 5, GUARDS), 2: ("mistake", 2, DUCK)},
            "Your costliest mistake was passing the 3♦, 6♦ and 10♠.",
        ),
        (
            {0: ("blunder", 5, "general"), 2: ("mistake", 2, DUCK)},
            "The choice to learn from was the 4♠ on trick 2.",
        ),
        (
            {2: ("mistake", 2, "general")},
            "The coach would have played 1 move quite differently, "
            "but sees no simple lesson there.",
        ),
    ],
)
def test_the_second_sentence_follows_the_verdicts(changes, sentence):
    assert story_of(written_review(changes))[1] == sentence


def test_praise_owns_up_to_second_tries_and_to_bad_luck():
    review = written_review(
        expected=lambda turn: -8.5, first_tries=[Try(2, ("QS",), Grade.BLUNDER, 6.2, DUCK, False)]
    )
    luck = luck_of(review)
    assert astuple(luck)[:5] == (-2, 6.2, -6.2, 0, 1) and luck.chance == 3
    assert story_of(review)[1] == (
        "Well played: after you thought again, every choice was sound, "
        "and the luck was against you."
    )


def test_the_moments_are_the_three_costliest_mistakes_that_a_concept_explains():
    losses = {0: 2, 1: 9, 2: 3, 3: 6, 4: 4}
    changes = {turn: ("mistake", loss, DUCK) for turn, loss in losses.items()}
    review = written_review(changes | {1: ("blunder", 9, "general"), 5: ("inaccuracy", 1, DUCK)})
    assert [move.turn for move in review.moments] == [3, 4, 2]
    assert [move.turn for move in review.costliest_first][:6] == [1, 3, 4, 2, 0, 5]
    assert review.costliest_first[-1].verdict.grade == "forced"


def test_one_chance_missed_twice_is_one_moment():
    review = written_review({2: ("mistake", 3, DUCK), 3: ("mistake", 2, DUCK)})
    second, third = review.moves[2:4]
    repeated = replace(review, moves=(second, replace(third, options=second.options)))
    assert [move.turn for move in repeated.moments] == [2]


def test_only_a_sound_choice_that_turned_out_badly_is_bad_luck():
    def expected(turn):
        return 5.0 * (turn > 2) + 5.0 * (turn > 4)

    unlucky = bad_luck(written_review({4: ("mistake", 1.5, DUCK)}, expected=expected))
    assert list(unlucky) == [2]
    assert unlucky[2].endswith("the round looked about 5 points worse.")


def test_bad_luck_names_the_points_taken_unless_a_later_mistake_took_them():
    north = SeatedHand(written_review().seated.hand, "N")  # takes the Q♠ on trick 5

    def unlucky(changes):
        return bad_luck(written_review(changes, north, lambda turn: 9.0 * (turn > 4)))[4]

    assert unlucky({}) == "Bad luck: your card was sound, but you took 13 points on trick 5."
    assert "you took" not in unlucky({5: ("blunder", 4, DUCK)})


def test_a_moon_is_worth_13_either_way():
    hands = (finished(seed, deal=lopsided_deal).hand for seed in range(60))
    hand = next(hand for hand in hands if hand.shooter)
    assert sorted(hand.margin(seat) + hand.rules.scoring.fair_share for seat in SEATS) == [
        -13,
        13,
        13,
        13,
    ]
    assert "−13" in luck_of(written_review(seated=SeatedHand(hand, hand.shooter))).note


@pytest.mark.parametrize("seed", range(4))
def test_luck_is_on_the_same_scale_as_the_advisors_figures(seed):
    review = real_review(seed)
    luck, last = luck_of(review), review.moves[-1]
    assert luck.choices == pytest.approx(sum(move.verdict.loss for move in review.moves), abs=0.06)
    assert luck.start + luck.choices + luck.chance == pytest.approx(luck.result)
    if len(last.view.plays) >= 50:  # no card is in doubt
        assert last.verdict.expected + 6.5 == pytest.approx(luck.result, abs=0.01)


def test_the_summary_adds_up_each_idea_over_the_game():
    first = written_review({0: ("blunder", 5, GUARDS), 2: ("mistake", 3, DUCK)})
    second = written_review({2: ("inaccuracy", 1, DUCK), 3: ("mistake", 3.5, DUCK)})
    third = written_review({2: ("blunder", 20, "general"), 3: ("good", 0.4, GUARDS)})
    summary = summarise([first, second, third])
    choices = 3 * len(first.choices)
    tally = summary.tally
    assert (tally.choices, tally.sound, tally.mistakes) == (choices, choices - 5, 4)
    assert tally.accuracy == 100 * (choices - 5) // choices
    assert [(idea.concept.slug, idea.tally.cost) for idea in summary.ideas] == [
        (DUCK, 7.5),
        (GUARDS, 5),
    ]
    assert [(number, tried.turn) for number, tried, _ in summary.ideas[0].slips[:2]] == [
        (2, 3),
        (1, 2),
    ]
