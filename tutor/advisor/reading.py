"""Who holds each unseen card: the chances that the search works with."""

from collections.abc import Iterable

from tutor.advisor.budget import STANDARD, Budget
from tutor.advisor.players import GOOD_PLAYERS, Players
from tutor.advisor.sampling import Sampler
from tutor.game.assuming import Assumed, holders_if
from tutor.game.cards import Card
from tutor.game.seats import Seat
from tutor.game.view import View

# Every possible holder counts as this many deals more, so that only a proof gives a 0 or a 1.
DOUBT = 1.0


class Reading:
    """It need not be the seat's turn. In the pass, these are the cards as they were dealt."""

    def __init__(
        self,
        view: View,
        seed: int = 0,
        budget: Budget = STANDARD,
        players: Players = GOOD_PLAYERS,
        assumed: Assumed = (),
    ) -> None:
        self.view, self.level, self._deals = view, players.level, budget.most_deals
        self._sampler = Sampler(view, seed, budget.pilot_deals, players, assumed)
        self._sampler.extend(self._deals)
        self.chances = {
            card: self._shares(card, holders) for card, holders in holders_if(view, assumed).items()
        }

    def chance_holds(self, seat: Seat, cards: Iterable[Card]) -> float:
        """At least one of the cards."""
        return self._sampler.chance_holds(seat, cards, self._deals)

    def _shares(self, card: Card, holders: Iterable[Seat]) -> dict[Seat, float]:
        seen = {seat: DOUBT + self._deals * self.chance_holds(seat, [card]) for seat in holders}
        return {seat: seen.get(seat, 0.0) / sum(seen.values()) for seat in self.view.others}
