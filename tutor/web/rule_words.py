"""House rules as a page states them."""

from tutor.game.rules import Rules
from tutor.game.scoring import JACK_POINTS, MOON_POINTS

RULE_WORDS = {
    "pass_order=left-across-right": "Passes go left, then across, then right.",
    "pass_order=left": "Every pass goes to the left.",
    "pass_order=none": "No cards are passed.",
    "hold_round=False": "Cards are passed in every round.",
    "jack_of_diamonds=True": f"The J♦ takes {-JACK_POINTS} points off for whoever wins it.",
    "points_on_first_trick=True": "With no clubs, you may play any card on the first trick.",
    "lead_hearts_any_time=True": "Hearts may be led before they are broken.",
    "hearts_instead_of_queen=True": "With only hearts and the Q♠ left, you may lead any of them.",
    "queen_breaks_hearts=False": "The Q♠ does not break hearts.",
    "queen_lead_needs_broken_hearts=True": "The Q♠ may not be led until hearts are broken.",
    "moon=subtract": f"A moon takes {MOON_POINTS} off the shooter's total.",
    "moon=choose": "The shooter chooses how a moon is scored.",
    "tie=play_on": "A tie for the lowest total is played on.",
}
ABOUT_BROKEN_HEARTS = (
    "queen_breaks_hearts",
    "queen_lead_needs_broken_hearts",
    "hearts_instead_of_queen",
)


def house_rules(rules: Rules) -> list[str]:
    """Each rule that is not the usual one, unless another leaves it with no effect."""
    idle = set(ABOUT_BROKEN_HEARTS if rules.lead_hearts_any_time else ())
    if len(rules.directions) == 1:
        idle.add("hold_round")
    return [
        f"The game ends at {value}." if key == "target" else RULE_WORDS[f"{key}={value}"]
        for key, value in rules.changes().items()
        if key not in idle
    ]
