"""The small tables that ship beside the net, measured from its own play."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from tutor.advisor.encoding import seat_players
from tutor.advisor.kernel.compiling import Doubles, Ints, Shorts, compiled
from tutor.advisor.kernel.net import Net, new_net
from tutor.advisor.kernel.playing import complete_pass, play_out
from tutor.advisor.kernel.shapes import TRAIT_SIZE, TRAITS
from tutor.advisor.kernel.table import (
    BONUS,
    JACK_BIT,
    MANNERS,
    PASS_STEPS,
    PASSED,
    PASSING,
    TABLE_SIZE,
    TAKEN,
    TURN,
    begin_play,
)
from tutor.advisor.players import GOOD_PLAYERS, WEAKER_PLAYERS
from tutor.advisor.weights import Weights
from tutor.advisor.winning import modelled_chances, totals_after
from tutor.game.rules import DEFAULT_RULES
from tutor.game.scoring import NO_SCORE
from tutor.lab.fitting.self_play import deal_table
from tutor.lab.fitting.shape_scores import fitted_scores

HANDS_A_GAME = 25


@compiled
def _deal_tables(rng: Ints, tables: Ints) -> None:
    for at in range(len(tables)):
        deal_table(tables[at], rng)


@compiled
def _pass_cards(net: Net, tables: Ints) -> None:
    for at in range(len(tables)):
        table = tables[at]
        for seat in range(4 * table[PASSING]):
            table[TURN] = seat
            complete_pass(net, table)
        begin_play(table)


@compiled
def _play_cards(net: Net, tables: Ints) -> None:
    for at in range(len(tables)):
        play_out(net, tables[at])


def _study_passes(net: Net, dealt: Ints, seed: int) -> tuple[Doubles, NDArray[np.int8]]:
    scores = np.zeros((MANNERS, 2, 4, 3, TRAITS, TRAIT_SIZE), np.int8)
    rates = np.zeros((MANNERS, 2, 4, 64))
    for players, has_jack in product((GOOD_PLAYERS, *WEAKER_PLAYERS), (0, 1)):
        tables = dealt.copy()
        seat_players(tables.T, players)
        tables[:, BONUS] = JACK_BIT * has_jack
        _pass_cards(net, tables)
        for steps in range(1, 4):
            chosen = tables[tables[:, PASS_STEPS] == steps]
            scores[players.manner, has_jack, steps] = fitted_scores(chosen, seed)
            passes = chosen[:, PASSED : PASSED + 4].sum(axis=1)
            passed = passes[:, None] >> np.arange(64) & 1
            rates[players.manner, has_jack, steps] = passed.mean(axis=0)
    return rates, scores


def _win_spread(tables: Ints) -> Doubles:
    """The terms that best predict the winner, with the hands strung together into games."""
    target = DEFAULT_RULES.target
    points = tables[:, TAKEN : TAKEN + 4].astype(np.float64)
    scores = totals_after(points, np.zeros_like(points), NO_SCORE, DEFAULT_RULES)
    totals = scores.reshape(-1, HANDS_A_GAME, 4).cumsum(axis=1)
    going_on = totals.max(axis=2) < target
    last = np.minimum(going_on.sum(axis=1), HANDS_A_GAME - 1)
    winners = totals[np.arange(len(totals)), last].argmin(axis=1)
    games, _ = np.nonzero(going_on)

    def surprise(terms: Doubles) -> float:
        chances = modelled_chances(totals[going_on], target, terms)
        return -float(np.log(chances[np.arange(len(games)), winners[games]]).mean())

    grid = [
        np.array([base, slope]) for base in range(10, 100, 5) for slope in np.arange(1, 9, 0.25)
    ]
    return min(grid, key=surprise)


def calibrated(net: Shorts, games: int, seed: int) -> Weights:
    tables = np.zeros((games * HANDS_A_GAME, TABLE_SIZE), np.int64)
    _deal_tables(np.array([seed], np.int64), tables)
    passes = _study_passes(new_net(net), tables, seed)
    _pass_cards(new_net(net), tables)
    _play_cards(new_net(net), tables)
    return Weights(net, *passes, _win_spread(tables))
