"""How learners did in the deal of the day."""

from datetime import date
from typing import NamedTuple, Self

from sqlalchemy import select

from tutor.game.match import Match
from tutor.game.scoring import by_seat
from tutor.game.seats import LEARNER, Seat
from tutor.play.daily_deal import DailyDeal
from tutor.store.database import db
from tutor.store.models import Game, Learner, StoredHand
from tutor.store.setup import Kind


class Result(NamedTuple):
    """How the learner's seat came out of a round."""

    score: int
    shot_moon: bool

    @classmethod
    def of(cls, match: Match) -> Self:
        assert match.hand_scores is not None
        return cls(by_seat(match.hand_scores)[LEARNER], match.hand.shooter == LEARNER)

    @classmethod
    def stored(cls, score: int | None, shooter: Seat | None) -> Self:
        assert score is not None
        return cls(score, shooter == LEARNER)

    @property
    def rank(self) -> tuple[int, bool]:
        """Lower is better, and a moon is the best way to score nothing."""
        return self.score, not self.shot_moon


def try_at(learner: Learner | None, deal: DailyDeal) -> Game | None:
    if learner is None:
        return None
    query = select(Game).filter_by(learner_id=learner.id, origin=deal.origin, kind=Kind.DAILY)
    return db.session.scalar(query)


def others_results(game: Game) -> list[Result]:
    """A copy that was imported under another learner began at the same moment, and counts once."""
    query = (
        select(Game.created_at, StoredHand.score, StoredHand.shooter)
        .join(Game.hands)
        .where(Game.origin == game.origin, Game.kind == Kind.DAILY)
        .where(Game.finished_at.is_not(None), Game.created_at != game.created_at)
        .distinct()
    )
    return [Result.stored(score, shooter) for _, score, shooter in db.session.execute(query)]


def finished_dailies(learner: Learner | None, limit: int) -> list[tuple[str, date, Result]]:
    """The id, day and result of each, the latest first."""
    if learner is None:
        return []
    query = (
        select(Game.id, Game.tag, StoredHand.score, StoredHand.shooter)
        .join(Game.hands)
        .where(Game.learner_id == learner.id, Game.kind == Kind.DAILY)
        .where(Game.finished_at.is_not(None))
        .order_by(Game.created_at.desc())
    )
    return [
        (game_id, date.fromisoformat(tag["day"]), Result.stored(score, shooter))
        for game_id, tag, score, shooter in db.session.execute(query.limit(limit))
    ]
