"""Who holds each unseen card: the chances that the search works with."""

from tutor.advisor.budget import STANDARD, Budget
from tutor.advisor.players import GOOD_PLAYERS, Players
from tutor.advisor.sampling import Sampler
from tutor.game.assuming import Assumed, holders_if
from tutor.game.cards import Card
from tutor.game.seats import Seat
from tutor.game.view import View

# Every possible holder counts as this many deals more, so that only a proof gives a 0 or a 1.
DOUBT = 1.0


def holding_chances(
    view: View,
    seed: int = 0,
    budget: Budget = STANDARD,
    players: Players = GOOD_PLAYERS,
    assumed: Assumed = (),
) -> dict[Card, dict[Seat, float]]:
    """It need not be the seat's turn. In the pass, these are the cards as they were dealt."""
    sampler = Sampler(view, seed, budget.pilot_deals, players, assumed)
    sampler.extend(budget.most_deals)
    chances = {}
    for card, holders in holders_if(view, assumed).items():
        seen = {
            seat: DOUBT + budget.most_deals * sampler.chance_holds(seat, [card], budget.most_deals)
            for seat in holders
        }
        chances[card] = {seat: seen.get(seat, 0.0) / sum(seen.values()) for seat in view.others}
    return chances
