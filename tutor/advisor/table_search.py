"""A view into a value for each move, against one kind of players."""

import threading
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tutor.advisor.budget import Budget
from tutor.advisor.encoding import table_of
from tutor.advisor.kernel.playing import DEAL_LUCK
from tutor.advisor.kernel.table import CAUTIOUS, NORMAL, SHOOTER
from tutor.advisor.outcomes import Evidence, evidence_of, outcomes_of
from tutor.advisor.players import GOOD_PLAYERS, Players
from tutor.advisor.playout import favourite_move, outcome_of, played_at_table
from tutor.advisor.policy import representatives
from tutor.advisor.race import Ceiling, Gap, Race
from tutor.advisor.sampling import Sampler, hand_from
from tutor.advisor.winning import ALL_BUT_LOST, can_end_soon
from tutor.game.assuming import Assumed
from tutor.game.cards import Card, Move, in_order
from tutor.game.hand import Hand
from tutor.game.legality import checked_move
from tutor.game.seats import Seat
from tutor.game.view import View

# Under the moon limit. A moon is a real option from MOON_IN_SIGHT, a plan from MOON_TRY, and is
# advised from NEARLY_CERTAIN. With COMMITTED points taken there is no safe play left to protect.
MOON_IN_SIGHT, MOON_TRY, NEARLY_CERTAIN = 0.1, 0.15, 0.85
MOON_POSSIBLE = 0.12
MOON_MARGIN = 0.03
COMMITTED = 18
DEALS_TRIED_FOR_SHOW = 30
# A move keeps the game alive if it does so twice as often as another, and by this much more.
LEAST_REPRIEVE = 0.02


class Question(NamedTuple):
    view: View
    seed: int
    budget: Budget
    moon_limit: bool
    assumed: Assumed


class Lines(NamedTuple):
    """One deal at a decision, and its endings after a worse move and after a better one."""

    start: Hand
    punished: Hand
    spared: Hand


class TableSearch:
    """The finished search of one view. Threads may share it.

    `moves` has every legal card, or the leading passes, best first. `for_score` says that the
    chance of winning the game is blended into the gaps.
    """

    def __init__(
        self, question: Question, players: Players = GOOD_PLAYERS, ceiling: Ceiling | None = None
    ) -> None:
        view, budget = question.view, question.budget.share(players.effort)
        if not view.is_my_turn:
            checked_move(view, view.hand[:1])
        self.view, self.for_score = view, can_end_soon(view.scores, view.rules)
        self.players = players
        self._lock = threading.RLock()
        self._tops = representatives(table_of(view))
        has_choice = len(set(self._tops.values())) > 1
        self._sampler = Sampler(
            view, question.seed, budget.pilot_deals * has_choice, players, question.assumed
        )
        is_limited = question.moon_limit and self._may_set_out()
        self._race = self._shooting = Race(
            self._sampler, budget, CAUTIOUS if is_limited else NORMAL, ceiling
        )
        self._race.finish()
        # Under the limit, the race of the plan that the advice leaves aside.
        self._other_plan: Race | None = None
        if is_limited and self._chance_when_shooting(budget) >= MOON_POSSIBLE:
            self._weigh_moon(Race(self._sampler, budget, NORMAL, ceiling))
        self._sampler.rest()
        self._deals_searched = len(self._sampler.deals)
        self.moves: tuple[Move, ...] = tuple(
            move for top in self._race.candidates for move in self._alike(top)
        )

    def equivalent(self, move: Move, other: Move) -> bool:
        return self.representative(move) == self.representative(other)

    def gap(self, move: Move, other: Move) -> Gap:
        """How much worse `move` is than `other`. Any legal pass may be asked about."""
        move, other = self.representative(move), self.representative(other)
        with self._lock:
            gap = self._race.gap(move, other)
            if self._other_plan and gap.points > 0 and self._follows_other_plan(move):
                excused = self._other_plan.gap(move, other)
                return min(gap, Gap(max(excused.points, 0.0), excused.error))
            return gap

    def loss(self, move: Move, advice: Move | None = None) -> Gap:
        """Against the advice, which is the first move unless it is given. Never below zero."""
        advice = advice or self.moves[0]
        gap = self.gap(move, advice)
        return Gap(0.0 if self.keeps_alive(move, advice) else max(0.0, gap.points), gap.error)

    def keeps_alive(self, move: Move, other: Move) -> bool:
        """Whether `other` all but loses the game in this hand, and `move` clearly less often."""
        if not self.for_score:
            return False
        mine, theirs = (1 - each.loses_game for each in self.compare(move, other))
        return theirs <= 1 - ALL_BUT_LOST and mine >= 2 * theirs + LEAST_REPRIEVE

    def evidence(self, move: Move) -> Evidence:
        with self._lock:
            return self._race_for(move).evidence(self.representative(move))

    def compare(self, move: Move, other: Move) -> tuple[Evidence, Evidence]:
        """The evidence for both moves, over the deals that they share."""
        move, other = self.representative(move), self.representative(other)
        with self._lock:
            race = self._race_for(move, other)
            return race.evidence(move, other), race.evidence(other, move)

    def goes_for_moon(self, move: Move) -> bool:
        """Whether this is a moon try that the limited advice leaves aside."""
        with self._lock:
            return (
                self._other_plan is self._shooting
                and self._follows_other_plan(self.representative(move))
                and self._shooting.evidence(self.representative(move)).own_moon >= MOON_TRY
            )

    def chance_holds(self, seat: Seat, cards: Iterable[Card]) -> float:
        """The chance that a seat holds at least one of the cards."""
        with self._lock:
            return self._sampler.chance_holds(seat, cards, self._deals_searched)

    def how_often_worse(self, move: Move, other: Move) -> tuple[float, float]:
        """The shares of the deals on which `move` does worse than `other`, and better."""
        with self._lock:
            differences = self._race.differences(
                self.representative(move), self.representative(other)
            )
        return float(np.mean(differences > 0)), float(np.mean(differences < 0))

    def punishing_lines(self, move: Move, other: Move) -> Lines | None:
        """A typical sampled deal on which `move` does worse than `other`."""
        with self._lock:
            differences = self._race.differences(
                self.representative(move), self.representative(other)
            )
            deals = self._sampler.deals
        worse = np.flatnonzero(differences > 0)
        if not len(worse):
            return None
        # Typical of where the loss comes from: half of it is in deals that cost at least this.
        costs = np.sort(differences[worse])
        typical = costs[np.searchsorted(costs.cumsum(), costs.sum() / 2)]
        nearest = worse[np.argsort(np.abs(differences[worse] - typical), kind="stable")]
        for at in nearest[:DEALS_TRIED_FOR_SHOW]:
            start, luck = hand_from(self.view, deals[at], self.players), int(deals[at, DEAL_LUCK])
            seat = self.view.seat
            endings = [
                played_at_table(start.after(seat, each), seat, self.players, luck)
                for each in (move, other)
            ]
            made, better = (self._race.costs(outcome_of(ending))[0] for ending in endings)
            if made - better >= typical / 2:
                return Lines(start, *endings)
        return None

    def representative(self, move: Move) -> Move:
        """The move that is played out for this one: the highest card that plays alike."""
        return in_order(move) if self.view.is_passing else (self._tops[move[0]],)

    def _alike(self, top: Move) -> list[Move]:
        if self.view.is_passing:
            return [top]
        return [(card,) for card in reversed(self._tops) if (self._tops[card],) == top]

    def _may_set_out(self) -> bool:
        taken = self.view.penalties
        return taken[self.view.seat] < COMMITTED and not any(taken[s] for s in self.view.others)

    def _chance_when_shooting(self, budget: Budget) -> float:
        """Of a moon, for a seat that wants nothing else. It spares most hands a second race."""
        deals, move = budget.first_deals, favourite_move(self.view, SHOOTER)
        self._sampler.extend(deals)
        outcomes = outcomes_of(
            table_of(self.view, SHOOTER, self.players), move, self._sampler.deals[:deals]
        )
        return evidence_of(self.view, outcomes).own_moon

    def _weigh_moon(self, shooting: Race) -> None:
        if shooting.evidence(shooting.leader).own_moon < MOON_IN_SIGHT:
            return
        shooting.finish()
        self._shooting = self._other_plan = shooting
        if shooting.evidence(shooting.leader).own_moon >= NEARLY_CERTAIN:
            self._race, self._other_plan = shooting, self._race

    def _follows_other_plan(self, move: Move) -> bool:
        mine = self._shooting.evidence(move, self._race.leader).own_moon
        advised = self._shooting.evidence(self._race.leader, move).own_moon
        return (advised - mine if self._race is self._shooting else mine - advised) >= MOON_MARGIN

    def _race_for(self, *moves: Move) -> Race:
        return self._shooting if any(map(self.goes_for_moon, moves)) else self._race
