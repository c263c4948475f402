"""The bots that really play. Each is a function of one seat's view."""

import random

from tutor.advisor.beginner import beginner_move
from tutor.advisor.budget import STANDARD, Budget
from tutor.advisor.encoding import seed_of, table_of
from tutor.advisor.kernel.compiling import Ints
from tutor.advisor.kernel.playing import CASUAL_BLUR
from tutor.advisor.kernel.table import CASUAL, CAUTIOUS, MANNER, NORMAL, PASSING, SHOOTER, TURN
from tutor.advisor.policy import after_picks, card_costs, representatives
from tutor.advisor.search import evaluate
from tutor.game.cards import PASS_SIZE, Card, Move, in_order
from tutor.game.legality import checked_move, legal_cards
from tutor.game.levels import parse_level
from tutor.game.view import View

# How far, in points, the strong bot may misjudge a card.
STRONG_BLUR = 0.05


def choose_move(
    view: View, level: str, seed: int = 0, budget: Budget = STANDARD, plan: str | None = None
) -> Move:
    """A bot's pass or play. The plan "shoot" sends it after the moon while that is possible."""
    level, legal = parse_level(level), legal_cards(view)
    if len(legal) <= 1:
        return checked_move(view, legal)
    rng = random.Random(seed_of(view, seed))
    if plan == "shoot" and not any(view.penalties[seat] for seat in view.others):
        return _by_net(table_of(view, SHOOTER), STRONG_BLUR, rng)
    if level == "beginner":
        return beginner_move(view, rng)
    if level == "casual":
        # It has sound habits, but forgets its pass and who has run out of what.
        table = table_of(view, CAUTIOUS)
        table[MANNER + table[TURN]] = CASUAL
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
