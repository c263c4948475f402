"""Candidates played out on the same deals, in rounds, until their order and grades are clear."""

import math
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from tutor.advisor.budget import Budget
from tutor.advisor.encoding import table_of
from tutor.advisor.grades import BLUNDER_FROM, GOOD_BELOW, MISTAKE_FROM, NOISE_ERRORS
from tutor.advisor.kernel.compiling import Doubles
from tutor.advisor.kernel.playing import OUTCOME_SIZE
from tutor.advisor.kernel.table import CAUTIOUS
from tutor.advisor.kernel.tallies import mean_difference
from tutor.advisor.outcomes import Evidence, Outcomes, costs_of, evidence_of, outcomes_of
from tutor.advisor.policy import card_costs, leading_passes, pass_cost
from tutor.advisor.sampling import Sampler
from tutor.advisor.winning import ALL_BUT_LOST, can_end_soon
from tutor.game.cards import Move

# How far the net's own estimate of a gap is usually out, where it knows nothing of the score or of
# assumed cards. It is at its best between two likely passes, where there are no plays to read and
# playouts vary most: there its error is a share of the usual one, and a share of the gap.
NET_ERROR_BLIND = 2.0
PASS_ERROR, PASS_ERROR_SHARE = 1 / 3, 0.3
# The most that the advice at a weaker table may lose against good players.
SOUND_ENOUGH = 0.9
PASS_PLAYOUT_SHARE = 0.6
CONTENDER_ERRORS = 1.5
NEGLIGIBLE = 0.05
# (boundary, standard errors to keep clear of it, an error that is small enough anyway)
DOUBTS = ((GOOD_BELOW, 0.6, 0.3), (MISTAKE_FROM, 1.8, 0.2), (BLUNDER_FROM, 0.6, 0.6))


class Gap(NamedTuple):
    """How much worse one move is than another, and the standard error of that."""

    points: float
    error: float

    @property
    def grade_in_doubt(self) -> bool:
        return self.error > MISTAKE_FROM / 3 > self.points - 3 * self.error or any(
            self.error > fine and abs(self.points - boundary) < errors * self.error
            for boundary, errors, fine in DOUBTS
        )


Ceiling: TypeAlias = Callable[[Move], Gap]
"""A move's loss at another table, above which it will not be graded."""


class Race:
    """One seat's candidates, played in one style. Creating it runs the first round."""

    def __init__(
        self, sampler: Sampler, budget: Budget, style: int, ceiling: Ceiling | None = None
    ) -> None:
        view = sampler.view
        self._view, self._sampler, self._budget, self._style = view, sampler, budget, style
        self._root = table_of(view, style, sampler.players)
        self._ceiling, self._is_last_stand = ceiling, False
        self._is_late = can_end_soon(view.scores, view.rules)
        self._outcomes: dict[Move, Outcomes] = {}
        self._costs: dict[Move, Doubles] = {}
        self._evidence: dict[tuple[Move, int], Evidence] = {}
        if view.is_passing:
            self._net_costs = leading_passes(view, budget.passes, style)
        else:
            self._net_costs = {(card,): cost for card, cost in card_costs(self._root).items()}
        self.candidates = sorted(self._net_costs, key=self._net_costs.__getitem__)
        self._depth = budget.first_deals // (2 if view.is_passing else 1)
        for move in self.candidates:
            self._play(move, self._depth)
        self._eligible = self._sound_enough()
        self.leader = self._eligible[0]
        self._crown()
        if self._is_late and self.evidence(self.leader).loses_game >= ALL_BUT_LOST:
            self._is_last_stand = True
            self._costs = {move: self.costs(found) for move, found in self._outcomes.items()}
            self._crown()

    def costs(self, outcomes: Outcomes) -> Doubles:
        return costs_of(self._view, outcomes, self._style != CAUTIOUS, self._is_last_stand)

    def finish(self) -> None:
        """Run the later rounds, and sort the candidates, best first."""
        playouts = self._budget.playouts * (PASS_PLAYOUT_SHARE if self._view.is_passing else 1)
        while self._depth < self._budget.most_deals:
            open_moves = [move for move in self.candidates if self._is_open(move)]
            depth = min(self._depth + max(self._depth // 2, 64), self._budget.most_deals)
            spent = sum(map(len, self._costs.values()))
            needed = sum(depth - len(self._costs[move]) for move in (self.leader, *open_moves))
            if not open_moves or spent + needed > playouts:
                break
            self._depth = depth
            for move in (self.leader, *open_moves):
                self._play(move, depth)
            self._crown()
        if self._view.is_passing:
            # Any other pass is judged on the leader's deals, so there must be enough of them.
            self._play(self.leader, max(self._depth, self._budget.most_deals // 2))
        self.candidates.sort(key=lambda m: (m != self.leader, self.gap(m, self.leader).points))

    def gap(self, move: Move, other: Move) -> Gap:
        """Not by the playouts alone: a leader wins partly by luck, which overstates its lead."""
        measured = self._measured(move, other)
        return Gap(self._believed(move, other, measured).points, measured.error)

    def differences(self, move: Move, other: Move) -> Doubles:
        """Deal by deal, how much more `move` cost than `other`."""
        shared = self.shared_deals(move, other)
        return self._costs[move][:shared] - self._costs[other][:shared]

    def shared_deals(self, move: Move, other: Move) -> int:
        for each in (move, other):
            if each not in self._costs:
                self._admit(each)
        return min(len(self._costs[move]), len(self._costs[other]))

    def evidence(self, move: Move, beside: Move | None = None) -> Evidence:
        """Over all of the move's deals, or only those that it shares with another move."""
        deals = self.shared_deals(move, beside or move)
        if (move, deals) not in self._evidence:
            self._evidence[move, deals] = evidence_of(self._view, self._outcomes[move][:deals])
        return self._evidence[move, deals]

    def _admit(self, move: Move) -> None:
        """Play out a pass that was no candidate, on the leader's deals, till its grade is clear."""
        most, depth = len(self._costs[self.leader]), self._budget.first_deals
        self._net_costs[move] = pass_cost(self._root, move)
        self._play(move, min(depth, most))
        while depth < most and self._grade_in_doubt(move, self.gap(move, self.leader)):
            depth *= 2
            self._play(move, min(depth, most))

    def _play(self, move: Move, depth: int) -> None:
        self._sampler.extend(depth)
        earlier = self._outcomes.get(move, np.zeros((0, OUTCOME_SIZE), np.int8))
        fresh = outcomes_of(self._root, move, self._sampler.deals[len(earlier) : depth])
        self._outcomes[move] = np.concatenate([earlier, fresh])
        self._costs[move] = np.concatenate([self._costs.get(move, []), self.costs(fresh)])

    def _measured(self, move: Move, other: Move) -> Gap:
        self.shared_deals(move, other)
        return Gap(*mean_difference(self._costs[move], self._costs[other], self._sampler.chains))

    def _believed(self, move: Move, other: Move, gap: Gap) -> Gap:
        """A measured gap, with the net's opinion counted as one more measurement."""
        by_net = self._net_costs[move] - self._net_costs[other]
        trust = gap.error**2 / (gap.error**2 + self._net_error(by_net) ** 2)
        # A hair of the net's opinion always stays, to settle exact ties.
        pull = max(trust, 1e-4) * (by_net - gap.points)
        # The net is sometimes far out, so it never overrules a gap that the playouts have shown.
        most = NOISE_ERRORS * gap.error + 1e-3
        return Gap(gap.points + min(max(pull, -most), most), gap.error * (1 - trust) ** 0.5)

    def _net_error(self, by_net: float) -> float:
        if self._is_late or self._sampler.assumed:
            return NET_ERROR_BLIND
        usual = self._sampler.players.net_error
        return (
            PASS_ERROR * usual + PASS_ERROR_SHARE * abs(by_net) if self._view.is_passing else usual
        )

    def _sound_enough(self) -> list[Move]:
        """The candidates that may lead. Failing any, the least unsound."""
        if not self._ceiling:
            return list(self.candidates)
        losses = {move: self._ceiling(move).points for move in self.candidates}
        most = max(SOUND_ENOUGH, min(losses.values()))
        return [move for move in self.candidates if losses[move] <= most]

    def _grade_in_doubt(self, move: Move, gap: Gap) -> bool:
        ceiling = self._ceiling(move).points if self._ceiling else math.inf
        return gap.grade_in_doubt and ceiling >= max(GOOD_BELOW, gap.points - gap.error)

    def _is_open(self, move: Move) -> bool:
        measured = self._measured(move, self.leader)
        believed = self._believed(move, self.leader, measured)
        gap = Gap(believed.points, measured.error)
        contends = believed.points + NEGLIGIBLE < CONTENDER_ERRORS * believed.error
        contends &= move in self._eligible
        # Few passes are ever tried, so their grades get no playouts until the leader is clear.
        if self._view.is_passing:
            return contends or (gap.points >= MISTAKE_FROM and self._grade_in_doubt(move, gap))
        return contends or self._grade_in_doubt(move, gap)

    def _crown(self) -> None:
        """Find the leader, and see that it has been played on every deal so far."""
        deposed: list[Move] = []
        while True:
            # Beliefs about pairs can run in a circle. Then the playouts alone decide.
            gap = self.gap if len(set(deposed)) == len(deposed) else self._measured
            gaps = {move: gap(move, self.leader) for move in self._eligible}
            best = min(gaps, key=gaps.__getitem__)
            if gaps[best].points > -1e-9:
                return
            deposed.append(self.leader)
            self.leader = best
            self._play(best, self._depth)
