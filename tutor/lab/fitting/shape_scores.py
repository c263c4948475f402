"""Fitting the scores of `kernel.shapes`: what tells hands after a pass from shuffled ones."""

import numpy as np
from numpy.typing import NDArray

from tutor.advisor.kernel.chance import random_card
from tutor.advisor.kernel.compiling import Ints, compiled
from tutor.advisor.kernel.machine import bit_count
from tutor.advisor.kernel.shapes import SCORE_UNIT, TRAIT_SIZE, TRAITS, list_traits
from tutor.advisor.kernel.table import HANDS, PASS_STEPS, PASSED

SWEEPS = 6
# As if each trait had also been seen this often to make no difference. No hand is ever ruled out.
CAUTION = 6.0


@compiled
def _describe(tables: Ints, rng: Ints, traits: Ints) -> None:
    """traits[0] as they are and traits[1] shuffled, for each table, viewer and other seat."""
    for at in range(len(tables)):
        table, steps = tables[at], tables[at, PASS_STEPS]
        for me in range(4):
            mine, unknown = table[PASSED + me], 0
            for other in range(3):
                unknown |= table[HANDS + ((me + 1 + other) & 3)] & ~mine
            for other in range(3):
                seat, shuffled = (me + 1 + other) & 3, 0
                real, given = (
                    table[HANDS + seat] & ~mine,
                    table[PASSED + seat] * (other + steps == 3),
                )
                while bit_count(shuffled) < bit_count(real):
                    shuffled |= 1 << random_card(unknown & ~shuffled, rng)
                unknown &= ~shuffled
                list_traits(real, given, traits[0, at, me, other])
                list_traits(shuffled, given, traits[1, at, me, other])


def fitted_scores(tables: Ints, seed: int) -> NDArray[np.int8]:
    """By logistic regression, from tables of one direction on which play is about to begin."""
    traits = np.zeros((2, len(tables), 4, 3, TRAITS), np.int64)
    _describe(tables, np.array([seed], np.int64), traits)
    columns = np.ascontiguousarray(traits.reshape(-1, 3 * TRAITS).T)
    is_real = np.repeat([1.0, 0.0], 4 * len(tables))
    scores, logits = np.zeros((len(columns), TRAIT_SIZE)), np.zeros(len(is_real))
    for _ in range(SWEEPS):
        for column, score in zip(columns, scores, strict=True):
            chance = 1 / (1 + np.exp(-logits))
            slope = np.bincount(column, is_real - chance, TRAIT_SIZE) - CAUTION * score
            step = slope / (np.bincount(column, chance * (1 - chance), TRAIT_SIZE) + CAUTION)
            score += step
            logits += step[column]
    return np.rint(scores * SCORE_UNIT).clip(-127, 127).astype(np.int8).reshape(3, TRAITS, -1)
