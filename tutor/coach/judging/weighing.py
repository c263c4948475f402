"""Which of the points between two moves the playouts bear out, and how strongly."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from tutor.advisor.grades import MISTAKE_FROM
from tutor.advisor.search import Evaluation
from tutor.coach.concepts import Ideas
from tutor.coach.concepts.point import Point
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.situation import Situation, is_low_spade
from tutor.game.cards import QUEEN, SPADES, Card, Move, Suit, suit_of

LEAST_SHARE, LEAST_AMOUNT = 0.2, 0.08
ORDINARY = (None, Stake.THIS_TRICK, Stake.LATER, Stake.QUEEN, Stake.POINTS)
NEVER_THE_CAUSE = 0.75
"""How a point without a stake counts beside those with one."""
MERELY_TRUE = 0.4
ASIDE_FROM, ENOUGH_ALONE = 3.0, 4.0
REAL_CHANCE = 0.2
SAY_IT_IS_SAFE = (
    "higher_spade_first",
    "middle_first",
    "smokes_out",
    "cannot_catch",
    "must_be_beaten",
    "too_few_under",
)
OFTEN_THROWN = 0.15
MOSTLY_WINS = 0.6
FEW_SPADES, LOOKS_BAD_FROM = 3, 0.5


class Weighed(NamedTuple):
    point: Point
    force: float

    @property
    def is_cause(self) -> bool:
        return self.force > 0 and self.point.stake is not None


@dataclass(frozen=True)
class Story:
    """The best merit of the contrast's better move, and the best flaw of its worse.

    `remote` is a cause that the playouts show, but that says nothing of how the card works.
    """

    contrast: Contrast
    merit: Weighed | None
    flaw: Weighed | None
    aside: Point | None = None
    remote: Point | None = None

    def lead(self, bias: float) -> Point | None:
        """The point that names the concept. A `bias` over 1 favours the merit."""
        sides = ((self.merit, bias), (self.flaw, 1.0))
        causes = [(side.force * by, side.point) for side, by in sides if side and side.is_cause]
        return max(causes, key=lambda cause: cause[0])[1] if causes else self.remote


class Stories:
    """Each is worked out once."""

    def __init__(self, at: Situation, evaluation: Evaluation, moon_limit: bool) -> None:
        self.ideas, self._evaluation, self._moon_limit = Ideas(at), evaluation, moon_limit
        self._told: dict[tuple[Move, Move, bool], Story] = {}

    def contrast(self, better: Move, worse: Move, here: bool = True) -> Contrast:
        return Contrast.of(self._evaluation, better, worse, self._moon_limit, here)

    def between(self, better: Move, worse: Move, here: bool = True) -> Story:
        """At the table in hand, or else against good players."""
        key = better, worse, here
        if key not in self._told:
            self._told[key] = _story_of(self.ideas, self.contrast(*key))
        return self._told[key]


def _story_of(ideas: Ideas, contrast: Contrast) -> Story:
    merits, flaws = ideas.between(contrast.better, contrast.worse)
    is_proved = contrast.evaluation.outdoes(contrast.better, contrast.worse)
    remote = _strongest((point for point in merits if point.is_remote), contrast, False)
    merits = [point for point in merits if not point.is_remote]
    merit, flaw = (_strongest(points, contrast, is_proved) for points in (merits, flaws))
    if merit and merit.point.fact.kind == "splits_points":
        # With the moon stopped, no card is needed to stop it.
        flaw = None if flaw and flaw.point.concept == "keep-a-stopper" else flaw
    if not contrast.shooting:
        own = ideas.of(contrast.better).merits if ideas.at.role != "pass" else ()
        flaw = flaw or (None if merit else plain_merit(flaws, contrast))
        merit = merit or plain_merit(merits, contrast) or plain_merit(own, contrast)
    if remote and merit and merit.point.weight >= ENOUGH_ALONE and contrast.gap < MISTAKE_FROM:
        is_moon = remote.point.stake is Stake.OWN_MOON and contrast.good.own_moon >= REAL_CHANCE
        remote = remote if is_moon and not merit.point.fact.kind.endswith("_loser") else None
    return Story(
        contrast, merit, flaw, aside_of(ideas, contrast, merit), remote.point if remote else None
    )


def plain_merit(merits: Iterable[Point], contrast: Contrast) -> Weighed | None:
    """What a move does, whether or not that is why it is better or worse."""

    def worth(point: Point) -> float:
        support = max(_support(point, contrast), MERELY_TRUE * point.describes)
        is_straw = point.against == [QUEEN] and contrast.worse != (QUEEN,)
        return point.weight * support * (point.stake in ORDINARY and not is_straw)

    best = max(filter(worth, merits), key=worth, default=None)
    return Weighed(best, 0.0) if best else None


def stated(at: Situation, point: Point, move: Move, other: Move) -> Fact:
    """The point's fact, told of `move`. Two passes are named by the cards in which they differ."""
    if at.role != "pass":
        return point.fact.having(card=move[0], other=other[0] if other else None)
    return point.fact.having(passed=move, card=apart(move, other), other=apart(other, move))


def apart(move: Move, other: Move) -> Move:
    return tuple(card for card in move if card not in other)


def with_discard(at: Situation, point: Point, found: Fact, contrast: Contrast) -> Fact:
    """A merit that empties a suit, with the card that the playouts mostly throw on it."""
    thrown = _most_thrown(at, contrast, point.empties) if point.empties else None
    if (
        thrown
        and at.queen_mine
        and len(at.mine[SPADES]) <= FEW_SPADES
        and QUEEN not in contrast.better
    ):
        thrown = QUEEN
    elif thrown and thrown != QUEEN and at.height(thrown) < LOOKS_BAD_FROM:
        thrown = None
    return found.having(thrown=thrown if (thrown,) != contrast.worse or thrown == QUEEN else None)


def next_steps(at: Situation, point: Point, contrast: Contrast) -> Fact | None:
    """What the playouts mostly lead after a merit's card has won, where that is part of a plan."""
    leads = contrast.good.fates.next_leads(2) if point.plans and contrast.is_at_table else ()
    if not leads or contrast.good.win_trick < MOSTLY_WINS:
        return None
    # The playouts use the highest of equal cards, and then lead a lower one in its place.
    played, used = contrast.better[0], contrast.evaluation.representative(contrast.better)[0]
    leads = tuple(used if card == played else card for card in leads)
    lead = leads[0]
    if point.stake is Stake.OWN_MOON:
        # The same reason may say what is wrong with leading the other card now.
        plan = tuple(takewhile(lambda card: card not in contrast.worse, leads))
        return fact("then_moon", played=played, first=lead, second=plan[1:]) if plan else None
    smokes = at.queen_out and is_low_spade(lead)
    empties = at.queen_mine and lead != QUEEN and set(at.mine[suit_of(lead)]) <= {lead, played}
    if smokes or empties or at.is_low(lead):
        return fact("then_lead", played=played, first=lead, smokes=smokes, empties=empties)
    return None


def _most_thrown(at: Situation, contrast: Contrast, suit: Suit) -> Card | None:
    thrown = contrast.good.fates.thrown_on(suit)
    for card in (QUEEN, *(at.catchers[::-1] if at.queen_out else ())):
        if thrown.get(card, 0) >= OFTEN_THROWN:
            return card
    burdens = [card for card in thrown if at.is_burden(card) and thrown[card] >= OFTEN_THROWN]
    return max(burdens, key=thrown.__getitem__, default=None)


def _support(point: Point, contrast: Contrast) -> float:
    return float(point.support(contrast)) if point.support else 1.0


def _force(point: Point, contrast: Contrast, is_proved: bool = False) -> float:
    # On the way to a moon, the ordinary ideas are upside down.
    if contrast.shooting and point.stake not in (Stake.OWN_MOON, Stake.GAME):
        return 0.0
    if point.stake is None:
        return NEVER_THE_CAUSE * point.weight
    share = contrast.share(point.stake)
    if share < LEAST_SHARE or contrast.amounts[point.stake] < LEAST_AMOUNT:
        # Counting can prove a card worse where the playouts never meet the layout that shows it.
        # The causes of a pass are too many for their shares to rule one out.
        is_spared = is_proved or (len(contrast.better) > 1 and point.stake is Stake.POINTS)
        share = LEAST_SHARE * (is_spared and point.stake in ORDINARY)
    return point.weight * share**0.5 * _support(point, contrast) if share else 0.0


def _strongest(points: Iterable[Point], contrast: Contrast, is_proved: bool) -> Weighed | None:
    weighed = (Weighed(point, _force(point, contrast, is_proved)) for point in points)
    return max((each for each in weighed if each.force), key=lambda each: each.force, default=None)


def aside_of(ideas: Ideas, contrast: Contrast, merit: Weighed | None) -> Point | None:
    if not merit or merit.point.stake not in ORDINARY:
        return None
    is_same_suit = suit_of(contrast.better[0]) == suit_of(contrast.worse[0])

    def force(point: Point) -> float:
        # What two cards of a suit share is no cause of their gap, but is why the suit is chosen.
        is_shared = is_same_suit and (not point.support or point.empties)
        is_plain_to_see = point.empties and point.describes
        return point.weight - 2 if is_shared or is_plain_to_see else _force(point, contrast)

    asides = [
        point
        for point in ideas.of(contrast.better).merits
        if point.aside and point.concept != merit.point.concept
        if not (point.fact.kind.endswith("_loser") and merit.point.fact.kind in SAY_IT_IS_SAFE)
    ]
    return max((point for point in asides if force(point) >= ASIDE_FROM), key=force, default=None)
