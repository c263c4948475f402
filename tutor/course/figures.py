"""The numbers that the lessons print. `hearts-tutor simulate-lessons` writes their files."""

import json
from dataclasses import dataclass
from functools import cache

from tutor.paths import resource_folder

FIGURES_FILE = resource_folder("lessons") / "reference" / "figures.json"
GAINS_FILE = FIGURES_FILE.with_name("gains.json")


@dataclass(frozen=True)
class Figure:
    """`percents` are by label, in the order drawn. `rounds` were simulated in all."""

    title: str
    x_name: str
    y_name: str
    percents: dict[str, float]
    rounds: int


@dataclass(frozen=True)
class Gain:
    """The mean `points` saved by `doing` one thing `instead` of another, with its 95% `error`."""

    doing: str
    instead: str
    opponents: str
    points: float
    error: float
    cases: int

    @property
    def outcome(self) -> str:
        if abs(self.points) <= self.error:
            return "level"
        return "gains" if self.points > 0 else "loses"


@cache
def shipped_gains() -> dict[str, Gain]:
    stored = json.loads(GAINS_FILE.read_text(encoding="utf-8"))
    return {name: Gain(**gain) for name, gain in stored.items()}


@cache
def shipped_figures() -> dict[str, Figure]:
    stored = json.loads(FIGURES_FILE.read_text(encoding="utf-8"))
    return {name: Figure(**figure) for name, figure in stored.items()}
