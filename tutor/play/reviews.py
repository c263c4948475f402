"""Looking back at stored games."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from tutor.advisor.grades import Grade
from tutor.coach.review.hand_review import GradedMove, HandReview
from tutor.coach.verdict import Verdict
from tutor.game.seated import SeatedHand
from tutor.game.seats import LEARNER
from tutor.store.database import db
from tutor.store.models import Decision, Game, Learner, StoredHand


def stored_review(stored: StoredHand) -> HandReview:
    """Built from the verdicts given at the time, so that it never changes."""
    moves = tuple(
        GradedMove(
            before,
            LEARNER,
            Verdict.from_json(made.verdict),
            tuple(map(Verdict.from_json, made.options)),
        )
        for before, made in stored.reviewed()
    )
    standing = {made.turn: made.move for made in stored.decisions}
    second_tries = sum(standing.get(tried.turn) != tried.move for tried in stored.first_tries)
    return HandReview(seated_hand(stored), moves, second_tries)


def past_games(learner: Learner | None, skip: int, limit: int) -> list[Game]:
    """Games of any kind with a finished hand, the last played first."""
    if learner is None:
        return []
    query = (
        select(Game)
        .where(Game.learner_id == learner.id, Game.hands.any(StoredHand.finished_at.is_not(None)))
        .order_by(Game.updated_at.desc(), Game.id)
        .options(selectinload(Game.hands))
    )
    return list(db.session.scalars(query.offset(skip).limit(limit)))


def count_mistakes(games: Sequence[Game]) -> Counter[int]:
    """By the id of the hand, among the moves that stand."""
    query = select(Decision.hand_id, Decision.verdict).where(
        Decision.hand_id.in_([stored.id for game in games for stored in game.hands])
    )
    rows = db.session.execute(query)
    return Counter(hand_id for hand_id, verdict in rows if Grade(verdict["grade"]).is_mistake)


def seated_hand(stored: StoredHand) -> SeatedHand:
    return SeatedHand(stored.hand, LEARNER, stored.game.moon_limit)
