"""The house rule under which something that was refused would be right."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tutor.formats.rule_text import format_rules
from tutor.game.cards import Card
from tutor.game.hidden import ruled_out
from tutor.game.rules import Rules
from tutor.game.view import View

LOOSER_RULES: tuple[dict[str, Any], ...] = (
    {"queen_breaks_hearts": True},
    {"queen_lead_needs_broken_hearts": False},
    {"hearts_instead_of_queen": True},
    {"lead_hearts_any_time": True},
    {"points_on_first_trick": True},
)
"""The narrowest first."""


def remedy_for_play(view: View, at: int, held: Sequence[Card], finished: bool) -> str:
    """A sentence to append, if one changed rule lets the holder of `held` make play `at`."""
    for change in LOOSER_RULES:
        looser = replace(view, rules=replace(view.rules, **change))
        if not any(ruled_out(looser, at, card) for card in held):
            return f" If your table allows that, {_how_to_give(looser.rules, finished)}"
    return ""


def remedy_for_jack(rules: Rules, finished: bool) -> str:
    """For numbers that are right only with the rule of the J♦ the other way."""
    counts = "counts for nothing" if rules.jack_of_diamonds else "takes points off"
    return f" If the J♦ {counts} at your table, {_how_to_give(with_other_jack(rules), finished)}"


def with_other_jack(rules: Rules) -> Rules:
    return replace(rules, jack_of_diamonds=not rules.jack_of_diamonds)


def _how_to_give(rules: Rules, finished: bool) -> str:
    """A finished round has a line for its rules, and a position has a box."""
    text = format_rules(rules) or "usual"
    return f"write “Rules: {text}”." if finished else f"write “{text}” under House rules."
