"""The rounds that show a learner's level of play."""

from itertools import islice

from sqlalchemy import select

from tutor.advisor.grades import Grade
from tutor.game.levels import parse_opponents
from tutor.store.database import db
from tutor.store.models import FirstTry, Game, Learner, StoredHand
from tutor.store.setup import Kind
from tutor.study.progress.ladder import GradedRound

FEWEST_ROUNDS, MOST_ROUNDS = 3, 30
MOST_HINTS = 2
"""Hints are asked for at the hard choices, so a round with more would flatter."""


def telling_rounds(learner: Learner | None) -> list[GradedRound]:
    """The latest, with their unhelped choices. A lesson's round is staged, and does not tell."""
    if learner is None:
        return []
    finished = db.session.execute(
        select(StoredHand.id, StoredHand.helped_turns, Game.level)
        .join(StoredHand.game)
        .where(StoredHand.learner_id == learner.id, StoredHand.finished_at.is_not(None))
        .where(StoredHand.counted, Game.kind.in_((Kind.FULL, Kind.DAILY)))
        .order_by(StoredHand.finished_at.desc(), StoredHand.id.desc())
    ).all()
    alone = (hand for hand in finished if hand.helped_turns.bit_count() <= MOST_HINTS)
    levels = {hand.id: hand.level for hand in islice(alone, MOST_ROUNDS)}
    losses: dict[int, dict[int, float]] = {}
    for hand_id, turn, loss in db.session.execute(
        select(FirstTry.hand_id, FirstTry.turn, FirstTry.loss).where(
            FirstTry.hand_id.in_(levels), FirstTry.grade != Grade.FORCED, ~FirstTry.helped
        )
    ):
        losses.setdefault(hand_id, {})[turn] = loss
    return [GradedRound(parse_opponents(levels[hand]), made) for hand, made in losses.items()]
