"""Ideas that a learner got wrong in a game, and when each comes back."""

from datetime import datetime, timedelta

from fsrs import Card, Rating, Scheduler, State
from sqlalchemy import select

from tutor.coach.catalogue import CONCEPTS
from tutor.coach.verdict import Verdict
from tutor.game.view import View
from tutor.store.database import db, insert_if_new
from tutor.store.models import Drill, Learner
from tutor.store.models.games import cards_text

DAY = timedelta(days=1)
# We do not know when a learner's day begins. This lets last night's mistake be due this morning.
EARLY = timedelta(hours=14)
SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=180, enable_fuzzing=False
)


def note_mistake(
    learner_id: int, view: View, moon_limit: bool, verdict: Verdict, now: datetime
) -> None:
    """Brings the idea back by tomorrow. Of several mistakes with one idea, the costliest waits."""
    mistake = {
        "view": view.to_json() | {"opponents": verdict.opponents},
        "moon_limit": moon_limit,
        "cards": cards_text(verdict.cards),
        "loss": verdict.loss,
        "waiting": True,
    }
    drill = find_drill(learner_id, verdict.concept)
    if drill is None:
        card, _ = SCHEDULER.review_card(Card(card_id=0, due=now), Rating.Again, now)
        insert_if_new(
            Drill,
            learner_id=learner_id,
            concept=verdict.concept,
            visits=0,
            stability=card.stability,
            difficulty=card.difficulty,
            due_at=card.due,
            updated_at=now,
            **mistake,
        )
    elif not drill.waiting or verdict.loss > drill.loss:
        # Playing before practising must not put off what is already due.
        due_at = min(drill.due_at, now + DAY)
        if not drill.waiting:
            _review(drill, Rating.Again, now)
        drill.due_at, drill.updated_at = due_at, now
        for column, value in mistake.items():
            setattr(drill, column, value)


def note_visit(drill: Drill, solved: bool, helped: bool, now: datetime) -> None:
    """Only a drill that is due moves on, so neither a second try nor early practice counts."""
    if is_due(drill, now):
        rating = Rating.Again if not solved else Rating.Hard if helped else Rating.Good
        _review(drill, rating, max(now, drill.due_at))
        drill.visits, drill.updated_at = drill.visits + 1, now


def _review(drill: Drill, rating: Rating, when: datetime) -> None:
    before = Card(
        card_id=drill.id,
        state=State.Review,
        stability=drill.stability,
        difficulty=drill.difficulty,
        due=drill.due_at,
        last_review=drill.updated_at,
    )
    card, _ = SCHEDULER.review_card(before, rating, when)
    assert card.stability is not None and card.difficulty is not None
    drill.stability, drill.difficulty, drill.due_at = card.stability, card.difficulty, card.due


def is_due(drill: Drill, now: datetime) -> bool:
    return drill.due_at - now <= EARLY


def days_until_due(drill: Drill, now: datetime) -> int:
    return 0 if is_due(drill, now) else max(1, round((drill.due_at - now) / DAY))


def find_drill(learner_id: int, concept: str) -> Drill | None:
    return db.session.scalar(select(Drill).filter_by(learner_id=learner_id, concept=concept))


def all_drills(learner: Learner | None) -> list[Drill]:
    """Soonest first."""
    if learner is None:
        return []
    query = select(Drill).filter_by(learner_id=learner.id).where(Drill.concept.in_(CONCEPTS))
    return list(db.session.scalars(query.order_by(Drill.due_at, Drill.id)))


def due_drills(learner: Learner | None, now: datetime) -> list[Drill]:
    return [drill for drill in all_drills(learner) if is_due(drill, now)]
