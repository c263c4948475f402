"""Many learners playing at once, each at a steady pace."""

import random
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from tutor.lab.site_client import NO_ANSWER, Answer, Json, SiteClient

PACE_SECONDS = 3
STEPS_A_HAND = 15


@dataclass
class Player:
    """`game` is the last state that the site acknowledged."""

    client: SiteClient
    rng: random.Random
    game: Json | None = None

    def step(self) -> Answer:
        answer = self.client.step(self.game, self.rng)
        if answer.is_ok:
            self.game = answer.body
        return answer


@dataclass
class Timings:
    served: list[float] = field(default_factory=list)
    refused: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def note(self, request: Callable[[], Answer]) -> Answer | None:
        """The answer, if the request was served."""
        try:
            answer = request()
        except NO_ANSWER as error:
            self.errors.append(type(error).__name__)
            return None
        if answer.is_ok or answer.is_clear_refusal:
            (self.served if answer.is_ok else self.refused).append(answer.seconds)
        else:
            self.errors.append(f"status {answer.status}")
        return answer if answer.is_ok else None

    def __str__(self) -> str:
        refused = f" ({percentiles(self.refused)})" if self.refused else ""
        return (
            f"{len(self.served)} served ({percentiles(self.served)}), "
            f"{len(self.refused)} refused with 503 and Retry-After{refused}, "
            f"{len(self.errors)} errors {sorted(set(self.errors)) or ''}"
        )


def percentiles(seconds: Sequence[float]) -> str:
    if not seconds:
        return "no times"
    median, high = 1000 * np.percentile(seconds, [50, 95])
    return f"median {median:.0f} ms, p95 {high:.0f} ms"


def new_players(port: int, count: int, seed: int) -> list[Player]:
    return [Player(SiteClient(port), random.Random(f"{seed} {at}")) for at in range(count)]


def spread_through_a_hand(players: Sequence[Player]) -> None:
    for player in players:
        for _ in range(player.rng.randrange(STEPS_A_HAND)):
            player.step().accepted()


def play_together(players: Sequence[Player], seconds: float) -> Timings:
    timings, end = Timings(), time.monotonic() + seconds
    with ThreadPoolExecutor(len(players)) as pool:
        list(pool.map(lambda player: _play(player, end, timings), players))
    return timings


def _play(player: Player, end: float, timings: Timings) -> None:
    due = time.monotonic() + player.rng.uniform(0, PACE_SECONDS)
    with player.client:
        while due < end:
            time.sleep(max(due - time.monotonic(), 0))
            timings.note(player.step)
            due = max(due + PACE_SECONDS, time.monotonic())
