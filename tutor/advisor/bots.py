"""The four levels of opponent. Each is a function of one seat's view."""

import random
from typing import Literal, get_args

from tutor.advisor.beginner import beginner_move
from tutor.advisor.budget import STANDARD, Budget
from tutor.advisor.encoding import seed_of, table_of
from tutor.advisor.kernel.compiling import Ints
from tutor.advisor.kernel.table import CAUTIOUS, NORMAL, PASSED, PASSING, SHOOTER, SHOWN
from tutor.advisor.policy import after_picks, card_costs, representatives
from tutor.advisor.search import evaluate
from tutor.advisor.winning import choose_moon
from tutor.english import listed
from tutor.errors import BadInput, quoted
from tutor.game.cards import PASS_SIZE, Card, Move, in_order
from tutor.game.legality import checked_move, legal_cards
from tutor.game.view import View

__all__ = ["LEVELS", "Level", "choose_moon", "choose_move", "parse_level"]

Level = Literal["beginner", "casual", "strong", "expert"]
LEVELS: tuple[str, ...] = get_args(Level)
# How far, in points, each level may misjudge a card.
CASUAL_BLUR, STRONG_BLUR = 1.2, 0.05


def parse_level(value: object) -> str:
    if not isinstance(value, str) or value not in LEVELS:
        raise BadInput(
            "unknown_level", f"Not a level: {quoted(value)}. Use {listed(LEVELS, 'or')}."
        )
    return value


def choose_move(
    view: View, level: str, seed: int = 0, budget: Budget = STANDARD, plan: str | None = None
) -> Move:
    """A bot's pass or play. The plan "shoot" sends it after the moon while that is possible."""
    level, legal = parse_level(level), legal_cards(view)
    if len(legal) <= 1:
        return checked_move(view, legal)
    rng = random.Random(seed_of(view, seed))
    if plan == "shoot" and not any(view.taken[seat] for seat in view.others):
        return _by_net(table_of(view, SHOOTER), STRONG_BLUR, rng)
    if level == "beginner":
        return beginner_move(view, rng)
    if level == "casual":
        # It has sound habits, but forgets its pass and who has run out of what.
        table = table_of(view, CAUTIOUS)
        table[PASSED : PASSED + 4] = table[SHOWN : SHOWN + 4] = 0
        return _by_net(table, CASUAL_BLUR, rng)
    if level == "strong":
        return _by_net(table_of(view, NORMAL), STRONG_BLUR, rng)
    search = evaluate(view, seed, budget)
    return rng.choice([move for move in search.moves if search.equivalent(move, search.moves[0])])


def _by_net(table: Ints, blur: float, rng: random.Random) -> Move:
    def pick(costs: dict[Card, float]) -> Card:
        return min(costs, key=lambda card: costs[card] + rng.uniform(-blur, blur))

    if table[PASSING]:
        picks: Move = ()
        for _ in range(PASS_SIZE):
            picks += (pick(card_costs(after_picks(table, picks))),)
        return in_order(picks)
    # Always playing the top of a run would tell the table what else it holds.
    chosen = pick(card_costs(table))
    return (rng.choice([card for card, top in representatives(table).items() if top == chosen]),)
