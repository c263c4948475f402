"""Lists and amounts in a sentence."""

from collections.abc import Iterable


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """As in "a, b and c"."""
    *first, last = items
    return f"{', '.join(first)} {joiner} {last}" if first else last


def figure(amount: int) -> str:
    """With a real minus sign, which a screen reader says."""
    return str(amount).replace("-", "−")


def counted(amount: int, noun: str) -> str:
    """As in "1 point", "2 points" and "−7 points"."""
    return f"{figure(amount)} {noun}{'' if abs(amount) == 1 else 's'}"
