"""The training loop. The same seed and number of steps give the same weights."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from tutor.advisor.kernel.compiling import Floats, Shorts
from tutor.advisor.kernel.machine import WIDTH
from tutor.advisor.kernel.net import aligned_rows, weight_scales
from tutor.advisor.kernel.rows import HEAD, HEAD_BIAS, MIX, OUTPUT, ROW_COUNT
from tutor.lab.fitting.optimiser import adam_step
from tutor.lab.fitting.self_play import new_student, study_deals

THREADS = 2
DEALS_A_THREAD = 96
PEAK_RATE = 0.002
WEIGHT_DECAY = 0.02
WARM_UP_STEPS = 300
FIRST_TEMPERATURE, LAST_TEMPERATURE = 1.2, 0.3


def first_weights(rng: np.random.Generator) -> Floats:
    weights = aligned_rows(ROW_COUNT, np.float32)
    weights[:] = rng.normal(0, 0.02, weights.shape)
    weights[MIX:HEAD] = rng.normal(0, 0.08, (WIDTH, WIDTH))
    weights[HEAD:HEAD_BIAS] = rng.normal(0, 0.18, (WIDTH, WIDTH))
    weights[OUTPUT] = rng.normal(0, 0.2, WIDTH)
    return weights


def train(steps: int, seed: int) -> Iterator[tuple[Floats, Shorts]]:
    """Yield the weights after each step, exact and rounded, in the same two arrays every time."""
    rng = np.random.default_rng(seed)
    weights, momentum = first_weights(rng), aligned_rows(ROW_COUNT, np.float32)
    squares = np.zeros(ROW_COUNT, np.float32)
    gradients = aligned_rows(THREADS * ROW_COUNT, np.float32).reshape(THREADS, ROW_COUNT, WIDTH)
    rounded, scales = aligned_rows(ROW_COUNT, np.int16), weight_scales()

    def round_weights() -> None:
        rounded[:] = np.rint(weights * scales)

    round_weights()
    students = [new_student(weights, rounded, part, int(rng.integers(2**62))) for part in gradients]
    with ThreadPoolExecutor(THREADS) as pool:
        for step in range(steps):
            done = step / steps
            temperature = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE) ** done
            jobs = [
                pool.submit(study_deals, each, DEALS_A_THREAD, temperature) for each in students
            ]
            for job in jobs:
                job.result()
            rate = PEAK_RATE * min((step + 1) / WARM_UP_STEPS, 1) * (1 - done)
            adam_step(weights, gradients, momentum, squares, rate, WEIGHT_DECAY)
            round_weights()
            yield weights, rounded
