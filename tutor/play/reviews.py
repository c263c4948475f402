"""Looking back at stored games."""

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from tutor.coach.review.choices import Tally
from tutor.coach.review.hand_review import GradedMove, HandReview
from tutor.coach.verdict import Verdict
from tutor.game.levels import GOOD
from tutor.game.seated import SeatedHand
from tutor.game.seats import LEARNER
from tutor.store.database import db
from tutor.store.models import Game, Learner, StoredHand


def stored_review(stored: StoredHand) -> HandReview:
    """Built from the verdicts given at the time, so that it never changes."""
    moves = tuple(
        GradedMove(
            before,
            LEARNER,
            Verdict.from_json(made.verdict),
            tuple(map(Verdict.from_json, made.options)),
            made.by_coach,
            made.excused,
        )
        for before, made in stored.reviewed()
    )
    return HandReview(seated_hand(stored), moves, tuple(t.as_try for t in stored.first_tries))


def past_games(learner: Learner | None, skip: int, limit: int) -> list[Game]:
    """Games of any kind with a finished hand, the last played first."""
    if learner is None:
        return []
    query = (
        select(Game)
        .where(Game.learner_id == learner.id, Game.hands.any(StoredHand.finished_at.is_not(None)))
        .order_by(Game.updated_at.desc(), Game.id)
        .options(selectinload(Game.hands).selectinload(StoredHand.first_tries))
    )
    return list(db.session.scalars(query.offset(skip).limit(limit)))


def latest_rounds(learner: Learner, limit: int) -> list[StoredHand]:
    """Finished ones that count towards progress, the latest first."""
    query = select(StoredHand).filter_by(learner_id=learner.id, counted=True)
    query = query.where(StoredHand.finished_at.is_not(None))
    return list(db.session.scalars(query.order_by(StoredHand.finished_at.desc()).limit(limit)))


def tally_of(stored: StoredHand) -> Tally:
    """As its review has it, which is built only for a hand that keeps no first tries."""
    if stored.first_tries:
        return Tally.of(tried.as_try for tried in stored.first_tries)
    return stored_review(stored).tally


def seated_hand(stored: StoredHand) -> SeatedHand:
    """On the terms of its stored verdicts, which in an old game assumed good players."""
    told = (made.verdict.get("opponents", GOOD) for made in stored.decisions)
    terms = stored.game.setup.terms
    return SeatedHand(stored.hand, LEARNER, terms._replace(opponents=next(told, terms.opponents)))
