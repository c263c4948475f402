"""A learner's finished rounds and games. Replays and shared deals are not counted."""

from dataclasses import dataclass, field

from sqlalchemy import func, select

from tutor.game.seats import LEARNER
from tutor.store.database import db
from tutor.store.models import Attempt, Game, Learner, LessonProgress, StoredHand
from tutor.store.setup import Kind

TRACES = (LessonProgress, Game, Attempt)


@dataclass
class Rounds:
    """`losses` are the points given away in each round, oldest first.

    A round played for the score has no loss in points. `own_losses` also leaves out rounds played
    mostly with hints, since following the coach is not getting better.
    """

    played: int = 0
    own_moons: int = 0
    other_moons: int = 0
    losses: list[float] = field(default_factory=list)
    own_losses: list[float] = field(default_factory=list)

    @property
    def for_score(self) -> int:
        return self.played - len(self.losses)

    @property
    def mostly_helped(self) -> int:
        return len(self.losses) - len(self.own_losses)


@dataclass
class Games:
    finished: int = 0
    won: int = 0


def has_begun(learner: Learner) -> bool:
    """Choosing a setting, or making an account, is not yet a beginning."""
    traces = (select(model.id).filter_by(learner_id=learner.id) for model in TRACES)
    return any(db.session.scalar(trace.limit(1)) for trace in traces)


def count_rounds(learner: Learner) -> int:
    query = select(func.count(StoredHand.finished_at)).filter_by(learner_id=learner.id)
    return db.session.scalars(query.where(StoredHand.counted)).one()


def rounds_of(learner: Learner | None) -> Rounds:
    rounds, hand = Rounds(), StoredHand
    if learner is None:
        return rounds
    query = (
        select(hand.loss, hand.for_score, hand.shooter, hand.choices, hand.helped_turns)
        .where(hand.learner_id == learner.id, hand.counted, hand.finished_at.is_not(None))
        .order_by(hand.finished_at, hand.id)
    )
    for loss, for_score, shooter, choices, helped_turns in db.session.execute(query).all():
        rounds.played += 1
        rounds.own_moons += shooter == LEARNER
        rounds.other_moons += shooter not in (None, LEARNER)
        if loss is not None and not for_score:
            rounds.losses.append(loss)
            if 2 * helped_turns.bit_count() <= (choices or 0):
                rounds.own_losses.append(loss)
    return rounds


def games_by_level(learner: Learner | None) -> dict[str, Games]:
    """Full games that were played to the end."""
    games: dict[str, Games] = {}
    if learner is None:
        return games
    query = (
        select(Game.level, Game.won, func.count())
        .filter_by(learner_id=learner.id, kind=Kind.FULL)
        .where(Game.finished_at.is_not(None))
        .group_by(Game.level, Game.won)
    )
    for level, won, count in db.session.execute(query):
        at_level = games.setdefault(level, Games())
        at_level.finished += count
        at_level.won += count if won else 0
    return games
