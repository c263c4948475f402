"""The training loop. The same seed and number of steps give the same weights."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tutor.advisor.kernel.compiling import Floats, Shorts
from tutor.advisor.kernel.machine import WIDTH
from tutor.advisor.kernel.net import aligned_rows, weight_scales
from tutor.advisor.kernel.rows import GATE, HEAD, HEAD_BIAS, MIX, OUTPUT, ROW_COUNT
from tutor.lab.fitting.factors import factors_of_rows, spread_gradient, sum_rows
from tutor.lab.fitting.optimiser import adam_step
from tutor.lab.fitting.self_play import new_student, study_deals

THREADS = 2
DEALS_A_THREAD = 128
PEAK_RATE = 0.0013
WEIGHT_DECAY = 0.06
WARM_UP_STEPS = 300
FIRST_TEMPERATURE, LAST_TEMPERATURE = 1.2, 0.3
# The weights that ship are a running mean over about this share of the steps so far.
AVERAGED_SHARE = 0.04
FACTORS = factors_of_rows()


def first_parameters(rng: np.random.Generator) -> Floats:
    parameters = aligned_rows(FACTORS.max() + 1, np.float32)
    parameters[:ROW_COUNT] = rng.normal(0, 0.02, (ROW_COUNT, WIDTH))
    for first, end, spread in ((MIX, GATE, 0.64), (GATE, HEAD, 0.24), (HEAD, HEAD_BIAS, 1.44)):
        parameters[first:end] = rng.normal(0, spread / WIDTH**0.5, (WIDTH, WIDTH))
    parameters[OUTPUT] = rng.normal(0, 1.6 / WIDTH**0.5, WIDTH)
    return parameters


def rounded(weights: Floats) -> Shorts:
    net: Shorts = aligned_rows(ROW_COUNT, np.int16)
    net[:] = np.rint(weights * weight_scales())
    return net


@dataclass
class Run:
    """All that a run needs to go on from where it stopped."""

    steps: int
    seed: int
    done: int
    parameters: Floats
    momentum: Floats
    squares: Floats
    averaged: Floats

    @classmethod
    def begin(cls, steps: int, seed: int) -> "Run":
        parameters = first_parameters(np.random.default_rng(seed))
        momentum, squares = np.zeros_like(parameters), np.zeros(len(parameters), np.float32)
        return cls(
            steps, seed, 0, parameters, momentum, squares, aligned_rows(ROW_COUNT, np.float32)
        )

    @classmethod
    def load(cls, path: Path) -> "Run":
        with np.load(path) as stored:
            return cls(
                **{name: array if array.ndim else array.item() for name, array in stored.items()}
            )

    def save(self, path: Path) -> None:
        """The last good file stays until the new one is whole."""
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, **vars(self))
        draft.replace(path)


def train(run: Run) -> Iterator[int]:
    """Take the run's remaining steps, and yield how many are done after each."""
    weights, net = aligned_rows(ROW_COUNT, np.float32), aligned_rows(ROW_COUNT, np.int16)
    students = [
        new_student(weights, net, aligned_rows(ROW_COUNT, np.float32)) for _ in range(THREADS)
    ]
    gradient = aligned_rows(len(run.parameters), np.float32)
    with ThreadPoolExecutor(THREADS) as pool:
        while run.done < run.steps:
            sum_rows(run.parameters, FACTORS, weights)
            net[:] = rounded(weights)
            run.averaged += (weights - run.averaged) / (1 + AVERAGED_SHARE * run.done)
            share = run.done / run.steps
            temperature = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE) ** share
            chance = np.random.default_rng([run.seed, run.done])
            for student in students:
                student.rng[0] = chance.integers(2**62)
            jobs = [
                pool.submit(study_deals, each, DEALS_A_THREAD, temperature) for each in students
            ]
            for job, student in zip(jobs, students, strict=True):
                job.result()
                spread_gradient(student.gradient, FACTORS, gradient)
            run.done += 1
            rate = PEAK_RATE * min(run.done / WARM_UP_STEPS, 1) * (1 - share)
            adam_step(run.parameters, gradient, run.momentum, run.squares, rate, WEIGHT_DECAY)
            yield run.done
