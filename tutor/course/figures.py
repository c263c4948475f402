"""The numbers behind the lessons' charts. `hearts-tutor simulate-lessons` writes their file."""

import json
from dataclasses import dataclass
from functools import cache

from tutor.paths import resource_folder

FIGURES_FILE = resource_folder("lessons") / "reference" / "figures.json"


@dataclass(frozen=True)
class Figure:
    """`percents` are by label, in the order drawn. `rounds` were simulated in all."""

    title: str
    x_name: str
    y_name: str
    percents: dict[str, float]
    rounds: int


@cache
def shipped_figures() -> dict[str, Figure]:
    stored = json.loads(FIGURES_FILE.read_text(encoding="utf-8"))
    return {name: Figure(**figure) for name, figure in stored.items()}
