"""The geometry of line and bar charts, which templates/charts.html draws.

Positions are percentages, so a chart stretches to any width while its text keeps its size.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

MOST_X_LABELS = 7
X_LABEL_LETTERS = 32  # as many as fit side by side at 360 px
MOST_DOTS = 40
Y_STEPS = 4


@dataclass(frozen=True)
class Point:
    """`text` is the value in words. `short` labels the axis. `marked` points stand out."""

    label: str
    value: float
    text: str = ""
    href: str = ""
    short: str = ""
    marked: bool = False

    @property
    def shown(self) -> str:
        return self.text or number(self.value)


@dataclass(frozen=True)
class Dot:
    point: Point
    x: float
    y: float
    has_label: bool


@dataclass(frozen=True)
class LineChart:
    title: str
    x_name: str
    y_name: str
    dots: tuple[Dot, ...]
    gridlines: tuple[tuple[str, float], ...]

    @property
    def shows_dots(self) -> bool:
        return len(self.dots) <= MOST_DOTS


@dataclass(frozen=True)
class Bar:
    point: Point
    x: float
    width: float


@dataclass(frozen=True)
class BarChart:
    title: str
    x_name: str
    y_name: str
    bars: tuple[Bar, ...]
    zero: float


def number(value: float) -> str:
    """At most one decimal, and a proper minus sign."""
    return f"{round(value, 1) + 0.0:.10g}".replace("-", "−")


def line_chart(
    title: str, points: Sequence[Point], x_name: str, y_name: str, from_zero: bool = True
) -> LineChart:
    """Evenly spaced points, of which there must be at least one."""
    ticks = _ticks([point.value for point in points] + ([0] if from_zero else []))

    def height(value: float) -> float:
        return _percent(ticks[-1] - value, ticks[-1] - ticks[0])

    letters = max(len(point.short or point.label) for point in points)
    every = math.ceil(len(points) / max(1, min(MOST_X_LABELS, X_LABEL_LETTERS // (letters + 1))))
    dots = (
        Dot(point, _percent(at + 0.5, len(points)), height(point.value), at % every == 0)
        for at, point in enumerate(points)
    )
    gridlines = ((number(tick), height(tick)) for tick in ticks)
    return LineChart(title, x_name, y_name, tuple(dots), tuple(gridlines))


def bar_chart(
    title: str, points: Sequence[Point], x_name: str, y_name: str, top: float = 0
) -> BarChart:
    """Bars run sideways, so that long labels fit a phone. A full bar is at least `top`."""
    values = [point.value for point in points]
    low = min([0, *values])
    span = max([0, top, *values]) - low or 1
    bars = (
        Bar(point, _percent(min(point.value, 0) - low, span), _percent(abs(point.value), span))
        for point in points
    )
    return BarChart(title, x_name, y_name, tuple(bars), _percent(-low, span))


def _percent(part: float, whole: float) -> float:
    return round(100 * part / whole, 2)


def _ticks(values: Sequence[float]) -> list[float]:
    """Round numbers, evenly spaced, that enclose the values."""
    low, high = min(values), max(*values, min(values) + 1)
    rough = (high - low) / Y_STEPS
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
    return [step * at for at in range(math.floor(low / step), math.ceil(high / step) + 1)]
