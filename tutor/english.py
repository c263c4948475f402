"""Lists and amounts in a sentence."""

from collections.abc import Iterable


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """As in "a, b and c"."""
    *first, last = items
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(amount: int, noun: str) -> str:
    """As in "1 point" and "2 points"."""
    return f"{amount} {noun}" if abs(amount) == 1 else f"{amount} {noun}s"
