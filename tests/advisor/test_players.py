"""The search's picture of each level against the bot that really plays, and advice at its table."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from tests.positions import view_of, views
from tutor.advisor.bots import choose_move
from tutor.advisor.budget import QUICK
from tutor.advisor.encoding import table_of
from tutor.advisor.grades import MISTAKE_FROM
from tutor.advisor.kernel.playing import WHIM
from tutor.advisor.players import GOOD_PLAYERS, players_at
from tutor.advisor.playout import modelled_move
from tutor.advisor.policy import policy_costs, representatives
from tutor.advisor.reading import Reading
from tutor.advisor.search import evaluate
from tutor.coach.coach import Coach
from tutor.game.legality import legal_cards
from tutor.game.rules import Rules

RULES = [Rules(), Rules(jack_of_diamonds=True, points_on_first_trick=True)]
DRAWS = 150


def bot_views(level, seed, rules=RULES[0]):
    found = views(seed, rules=rules, choose=lambda view: choose_move(view, level))
    return [view for view in found if len(legal_cards(view)) > 1]


def shares(view, moves, alike):
    tops = representatives(table_of(view)) if alike else {}
    counts = Counter(tops.get(card, card) for move in moves for card in move)
    return {card: count / len(moves) for card, count in counts.items()}


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_a_compiled_player_picks_each_card_as_often_as_its_bot(level, rules):
    players, rng, distances = players_at(level), random.Random(1), []
    for view in [view for seed in (0, 1) for view in bot_views(level, seed, rules)][::3]:
        real = [choose_move(view, level, seed) for seed in range(DRAWS)]
        compiled = [modelled_move(view, players, rng.getrandbits(60)) for _ in range(DRAWS)]
        real, compiled = (shares(view, moves, level == "casual") for moves in (real, compiled))
        distances.append(max(abs(real.get(c, 0) - compiled.get(c, 0)) for c in real | compiled))
    assert max(distances) < 0.22
    assert sum(distances) / len(distances) < 0.06


@pytest.mark.parametrize("rules", RULES)
def test_the_compiled_beginner_can_play_just_the_cards_that_the_bot_can(rules):
    players = players_at("beginner")
    for view in (view for seed in range(12) for view in views(seed, rules=rules)[4:]):
        real, compiled = choose_move(view, "beginner"), modelled_move(view, players, 0)
        assert any(modelled_move(view, players, 99991 * n) == real for n in range(200))
        assert any(choose_move(view, "beginner", n) == compiled for n in range(200))


def test_a_good_player_stays_within_a_whim_of_the_strong_bot():
    assert players_at("strong") is players_at("expert") is players_at(None) is GOOD_PLAYERS
    for luck, view in enumerate(bot_views("strong", 3)):
        costs = policy_costs(view)
        assert costs[choose_move(view, "strong")[0]] <= 0.1
        assert costs[modelled_move(view, GOOD_PLAYERS, 99991 * luck)[0]] <= 2 * WHIM


def test_a_beginner_takes_the_jack_and_does_not_give_him_away():
    hand, rules = "5C 9C 2D 8D KD 2H 3H 9H 2S 3S 4S 5S", {"jack_of_diamonds": True}
    on_table = view_of(hand, "W: 2C AC 4C 3C", "N: 3D JD", rules=rules)
    assert choose_move(on_table, "beginner") == ("KD",)
    own = hand.replace("KD", "JD")
    under = view_of(own, "W: 2C AC 4C 3C", "N: 3D AD", rules=rules)
    assert ("JD",) not in {choose_move(under, "beginner", seed) for seed in range(20)}
    last = view_of(own, "E: 2C 3C AC 4C", "W: 3D 4D 5D", rules=rules)
    assert choose_move(last, "beginner") == ("JD",)


def test_a_beginner_leads_its_lowest_so_the_low_cards_are_elsewhere():
    view = view_of("5C 9C JC 3D 6D JD 2H 4H 7H TH 7S KS", "E: 2C 3C AC 4C", "W: 9D 2D 4D")
    beginners, good = (Reading(view, players=players_at(n)).chances for n in ("beginner", None))
    assert 0 < beginners["3S"]["W"] < 0.03 < 0.1 < good["3S"]["W"]


def test_playouts_at_a_beginners_table_come_true():
    # Beginners follow with their lowest cards, so a middling lead wins far more often.
    view = view_of("5C 9C JC 9D QD KD 2H 4H 7H TH 7S KS", "W: 2C 3C 4C AC")
    beginners, good = (evaluate(view, players=players_at(n)) for n in ("beginner", None))
    assert beginners.evidence(("9D",)).win_trick > 0.6 > good.evidence(("9D",)).win_trick


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_a_weak_table_never_teaches_bad_hearts(level):
    kinder = 0
    for number, view in enumerate(bot_views(level, 4)[::3]):
        here, good = (Coach().advise(view, 0, number % 2 == 1, n) for n in (level, None))
        assert good.verdict(here.move).loss < MISTAKE_FROM
        assert here.best.grade == "best" and here.best.opponents == level
        for option in good.options:
            assert here.verdict(option.cards).loss <= option.loss + 0.06
            kinder += here.verdict(option.cards).loss < option.loss - 0.2
    assert kinder


@pytest.mark.parametrize("level", ["beginner", "casual", "strong"])
def test_a_move_that_keeps_the_game_alive_is_the_advice(level):
    # West's king takes the queen unless South wins her, and West's 103 would end the game.
    view = view_of("5C 9C JC 3D 6D JD 2H 4H 7H TH 3S AS", "E: 2C 3C AC 4C", "W: KS QS 2S")
    losing = replace(view, scores=(5, 50, 30, 90))
    advice = Coach().advise(losing, opponents=level)
    assert advice.move == ("AS",) and advice.evaluation.keeps_alive(("AS",), ("3S",))
    assert advice.evaluation.evidence(("3S",)).reaches_target["W"] > 0.7
    winning = Coach().advise(replace(view, scores=(60, 60, 10, 90)), opponents=level)
    assert winning.move == ("3S",) and winning.verdict(["AS"]).is_mistake


def test_the_expected_score_counts_the_searchs_gain_only_while_there_is_play_left():
    gains = [
        (view, advice.evaluation.evidence(advice.move).score - advice.best.expected)
        for view in bot_views("beginner", 1)
        for advice in [Coach(QUICK).advise(view, opponents="beginner")]
    ]
    assert max(gain for _, gain in gains) == pytest.approx(1.25, abs=0.15)
    assert all(abs(gain) < 0.01 for view, gain in gains if view.turn_number >= 9)
