"""The small tables that ship beside the net, measured from its own play."""

import numpy as np

from tutor.advisor.kernel.compiling import Doubles, Ints, Shorts, compiled
from tutor.advisor.kernel.net import Net, new_net
from tutor.advisor.kernel.playing import complete_pass, play_out
from tutor.advisor.kernel.table import (
    PASS_STEPS,
    PASSED,
    PASSING,
    TABLE_SIZE,
    TAKEN,
    TURN,
    begin_play,
)
from tutor.advisor.weights import Weights
from tutor.advisor.winning import modelled_chances, totals_after
from tutor.game.rules import DEFAULT_RULES
from tutor.game.scoring import NO_SCORE
from tutor.lab.fitting.self_play import deal_table

HANDS_A_GAME = 25


@compiled
def _play_deals(net: Net, rng: Ints, tables: Ints) -> None:
    for at in range(len(tables)):
        table = tables[at]
        deal_table(table, rng)
        for seat in range(4 * table[PASSING]):
            table[TURN] = seat
            complete_pass(net, table)
        begin_play(table)
        play_out(net, table)


def _pass_rates(tables: Ints) -> Doubles:
    rates = np.zeros((4, 64))
    for steps in range(1, 4):
        passes = tables[tables[:, PASS_STEPS] == steps, PASSED : PASSED + 4].sum(axis=1)
        rates[steps] = (passes[:, None] >> np.arange(64) & 1).mean(axis=0)
    return rates


def _win_spread(tables: Ints) -> Doubles:
    """The terms that best predict the winner, with the hands strung together into games."""
    target = DEFAULT_RULES.target
    scores = totals_after(tables[:, TAKEN : TAKEN + 4].astype(np.float64), NO_SCORE, DEFAULT_RULES)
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
    _play_deals(new_net(net), np.array([seed], np.int64), tables)
    return Weights(net, _pass_rates(tables), _win_spread(tables))
