"""The moves that a learner would really consider."""

from functools import cached_property

from tutor.advisor.grades import GOOD_BELOW
from tutor.advisor.race import Gap
from tutor.coach.judging.costs import Costs, is_unsettled
from tutor.coach.situation import BIG_SPADES, CATCHERS, Situation
from tutor.coach.tips import tip_move
from tutor.game.cards import HEARTS, PASS_SIZE, QUEEN, Card, Move, in_order, in_suit, rank_of

HABIT, INSTINCT, NATURAL, POSSIBLE = 1.0, 0.85, 0.7, 0.35
TELLING_GAP = 0.3
"""A smaller gap is no lesson."""
TEMPTING_ENOUGH = 1.5
"""Past this gap, a rival is no better for being worse still."""
MOST_BEATEN = 3


class Rivals:
    def __init__(self, at: Situation, costs: Costs) -> None:
        self._at, self._costs, self._evaluation = at, costs, costs.evaluation

    def of(self, move: Move) -> Move:
        """The clearly worse move that a learner would most likely play, or nothing."""
        is_her_turn = (QUEEN,) in self._pulls and move != (QUEEN,) and self._at.role == "discard"
        if is_her_turn and self._evaluation.gap((QUEEN,), move).points >= TELLING_GAP:
            return (QUEEN,)
        if self._is_worse(self._habit, move):
            return self._habit
        if self.level_habit(move):
            return ()
        others = self._others(move)
        pulls = dict.fromkeys(others if len(others) == 1 else (), HABIT) | self._pulls
        if self._at.role == "lead" and not self.level_with(move):
            # With nothing close, the lead in each other suit is a real alternative.
            lowest = {(cards[0],) for cards in self._at.mine.values() if cards}
            sane = [
                o for o in self._evaluation.moves if o in lowest and not is_absurd(self._at, o[0])
            ]
            pulls = dict.fromkeys(sane, POSSIBLE) | pulls
        gaps = {o: self._evaluation.gap(o, move).points for o in pulls if self._is_worse(o, move)}
        worse = {
            other: pulls[other] * min(max(gap, TELLING_GAP), TEMPTING_ENOUGH) ** 0.5
            for other, gap in gaps.items()
        }
        return max(worse, key=worse.__getitem__, default=())

    def level_habit(self, move: Move) -> Move:
        """The card that the tips suggest, if it is another one and about as good."""
        habit = self._habit
        is_other = self._at.role != "pass" and not self._evaluation.equivalent(habit, move)
        return habit if is_other and self._are_level(habit, move) else ()

    def has_trap(self) -> bool:
        return any(self._costs.grade(move).is_mistake for move in self._pulls)

    def beaten(self, move: Move) -> list[Move]:
        """The nearest few of the worse cards that are not absurd."""
        sane = (other for other in self._others(move) if not is_absurd(self._at, other[0]))
        return [other for other in sane if self._is_worse(other, move)][:MOST_BEATEN]

    def level_with(self, move: Move) -> Move:
        """The advice if it is close, or else the most tempting move that is; or nothing."""
        near = [other for other in self._others(move) if self._are_level(other, move)]
        return max(near, key=lambda o: (o == self._costs.advice, self._pulls.get(o, 0)), default=())

    @cached_property
    def _habit(self) -> Move:
        return tip_move(self._at.view)

    def _are_level(self, move: Move, other: Move) -> bool:
        gaps = self._evaluation.gap(move, other), self._evaluation.gap(other, move)
        return all(map(_is_slight, gaps)) and not any(
            self._evaluation.outdoes(*pair) for pair in ((move, other), (other, move))
        )

    @cached_property
    def _pulls(self) -> dict[Move, float]:
        return temptations(self._at)

    def _is_worse(self, other: Move, move: Move) -> bool:
        if self._evaluation.outdoes(move, other):
            return True
        gap, graded = self._evaluation.gap(other, move), self._costs.graded
        # A gap that only this table shows must be plain, as the listed costs will not show it.
        is_hidden = graded(other).points - graded(move).points < TELLING_GAP / 2
        least = GOOD_BELOW if is_hidden or self._at.role == "pass" else TELLING_GAP
        return other != move and gap.points >= max(least, gap.error)

    def _others(self, move: Move) -> list[Move]:
        """One for each real alternative, the best first."""
        others: list[Move] = []
        for other in sorted(self._evaluation.moves, key=lambda o: self._costs.here(o).points):
            if not any(self._evaluation.equivalent(other, seen) for seen in (move, *others)):
                others.append(other)
        return others


def _is_slight(gap: Gap) -> bool:
    """A large error is no proof that two moves are level."""
    return abs(gap.points) < GOOD_BELOW and not is_unsettled(gap)


def temptations(at: Situation) -> dict[Move, float]:
    """How tempting each is, up to 1. What nobody would play is left out."""
    if at.role == "pass":
        highest = in_order(sorted(at.view.hand, key=rank_of)[-PASS_SIZE:])
        return {highest: INSTINCT, tip_move(at.view): HABIT}
    cards = [card for card in at.legal if not is_absurd(at, card)]
    by_role = {"lead": _leads, "follow": _follows, "discard": _discards}[at.role]
    pulls = sorted(by_role(at, cards), key=lambda pull: pull[1]) if cards else []
    return {(card,): pull for card, pull in pulls} | {tip_move(at.view): HABIT}


def is_absurd(at: Situation, card: Card) -> bool:
    """Winning the queen, inviting her, or giving the jack away."""
    if at.is_jack(card):
        return not at.can_win(card)
    if at.role == "discard" or not at.can_win(card):
        return False
    if card == QUEEN:
        return True
    return at.role == "lead" and card in CATCHERS and at.queen_out


def _follows(at: Situation, cards: list[Card]) -> list[tuple[Card, float]]:
    losers = [card for card in cards if at.stays_under(card)]
    pulls = [(cards[0], INSTINCT), *((card, INSTINCT) for card in losers[-1:])]
    if not (losers and at.points) or at.sole_taker or at.jack_on_table:
        is_bait = cards[-1] in BIG_SPADES and at.queen_behind
        pulls.append((cards[-1], POSSIBLE if is_bait or (losers and at.points) else NATURAL))
    return pulls


def _discards(at: Situation, cards: list[Card]) -> list[tuple[Card, float]]:
    pulls = [(max(cards, key=rank_of), NATURAL)]
    pulls += [(card, INSTINCT) for card in in_suit(cards, HEARTS)[-1:] if at.height(card) > 0.3]
    pulls += [(card, HABIT) for card in cards if card == QUEEN]
    pulls += [(card, INSTINCT) for card in cards if card in CATCHERS and at.queen_out]
    for suit in at.mine.values():
        if suit and suit[-1] in cards and (at.height(suit[-1]) >= 0.5 or len(suit) == 1):
            pulls.append((suit[-1], POSSIBLE))
    return pulls


def _leads(at: Situation, cards: list[Card]) -> list[tuple[Card, float]]:
    pulls = [(min(cards, key=rank_of), INSTINCT)]
    for suit, held in at.mine.items():
        if held and held[0] in cards and at.out[suit] and at.height(held[0]) <= 0.6:
            pulls.append((held[0], NATURAL if at.height(held[0]) <= 0.35 else POSSIBLE))
    pulls += [(ace, POSSIBLE) for ace in cards if ace in ("AC", "AD") and not at.times_led(ace[1])]
    return pulls
