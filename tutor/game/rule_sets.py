"""Mixes of house rules that have a name."""

from typing import NamedTuple

from tutor.game.rules import DEFAULT_RULES, Rules
from tutor.game.scoring import JACK_POINTS


class RuleSet(NamedTuple):
    name: str
    summary: str
    rules: Rules


KITCHEN_TABLE = Rules(points_on_first_trick=True, lead_hearts_any_time=True)
RULE_SETS = (
    RuleSet("Standard", "The game that the lessons teach.", DEFAULT_RULES),
    RuleSet(
        "Jack of diamonds",
        f"Win the J♦ to take {-JACK_POINTS} points off. Also called Omnibus.",
        Rules(jack_of_diamonds=True),
    ),
    RuleSet("No passing", "You play the cards that you are dealt.", Rules(pass_order="none")),
    RuleSet(
        "Kitchen table",
        "Lead hearts when you like. Points may fall on the first trick.",
        KITCHEN_TABLE,
    ),
)
