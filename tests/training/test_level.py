"""How good am I? The benchmark `level` measures what is only sampled here."""

import pytest

from tests.api import hint, new_game, play_hand
from tests.training.helpers import advice_in, words_on
from tutor.coach.coach import Coach
from tutor.game.levels import LEVELS, TABLES
from tutor.lab.graded_bots import graded_round
from tutor.study.progress.ladder import RUNGS, GradedRound, Standing, level_at, standing_of
from tutor.web.level_words import level_sentences


def steady(slip, table="casual"):
    return GradedRound(table, dict.fromkeys(range(12), slip**2))


def test_a_few_real_rounds_put_the_weakest_bot_well_below_a_strong_one():
    coach = Coach()
    weak, strong = (
        standing_of([graded_round(coach, level, number, seed=2) for number in range(3)])
        for level in ("beginner", "strong")
    )
    assert weak.place < 1.5 < strong.place
    assert round(weak.low) == 0 and round(strong.low) <= 2 <= round(strong.high)


@pytest.mark.parametrize("table", TABLES)
def test_the_slips_of_each_bot_at_each_table_give_its_rung(table):
    slips = [RUNGS[table][0][0], *(upper for _, upper in RUNGS[table])]
    assert [level_at(standing_of([steady(slip, table)]).place) for slip in slips] == list(LEVELS)


def test_more_rounds_narrow_the_range_and_one_wild_move_does_not_sink_a_level():
    few, many = standing_of([steady(0.18)] * 3), standing_of([steady(0.18)] * 30)
    assert few.low < many.low <= many.place <= many.high < few.high
    assert level_at(few.low) != level_at(few.high)
    wild = GradedRound("casual", {1: 26.0})
    assert level_at(standing_of([steady(0.18)] * 9 + [wild]).place) == "casual"


@pytest.mark.parametrize(
    ("standing", "said"),
    [
        (Standing(1, 0.8, 1.2, 30), "You play like our casual bot. That is fairly sure"),
        (Standing(1.4, 1.2, 1.7, 30), "You play like our casual bot. You could also be strong"),
        (Standing(1.6, 1.2, 1.7, 30), "You play like our strong bot. You could also be casual"),
        (Standing(1, 0, 2, 4), "So far, you play like our casual bot. You could be anywhere from"),
    ],
)
def test_the_doubt_is_said(standing, said):
    assert " ".join(level_sentences(standing)).startswith(said)


def test_only_rounds_played_alone_count_and_the_opponents_offered_fit(client, services):
    play_hand(client, new_game(client), lambda game: hint(client, game)["options"][0]["cards"])
    for needed in ("3 rounds", "2 more rounds", "1 more round"):
        assert f"Play {needed} with" in words_on(client, "/progress")
        play_hand(client, new_game(client), lambda game: advice_in(services, game).best.cards)
    words = words_on(client, "/progress")
    assert "So far, you play like our expert bot. You could" in words
    assert "Play expert bots" in words and "You now play beginner ones" in words
