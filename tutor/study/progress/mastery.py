"""How often each idea is found without help, and which mistake costs most."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import Subquery, func, select

from tutor.advisor.grades import MISTAKES, Grade
from tutor.coach.catalogue import CONCEPTS, Concept
from tutor.store.database import db
from tutor.store.models import Attempt, FirstTry, Learner

# Only recent play counts, so that an old habit can be lived down.
MASTERY_CHOICES, MASTERY_ATTEMPTS, HABIT_CHOICES = 2000, 500, 500
ENOUGH_CHANCES = 5
MASTERED_FROM = 0.85
WEAK_BELOW = 0.7
HABIT_FROM = 3


@dataclass(frozen=True)
class Mastery:
    """A chance is an unhelped first try where the coach's move rests on this idea.

    One that was missed while the idea was new is `excused`: no weakness, but no mastery either.
    """

    concept: Concept
    met: int
    taken: int
    excused: int = 0

    @property
    def estimate(self) -> float:
        """The share taken, drawn towards a half while there are few chances."""
        return (self.taken + 1) / (self.met + 2)

    @property
    def is_known(self) -> bool:
        return self.met >= ENOUGH_CHANCES

    @property
    def is_mastered(self) -> bool:
        return self.is_known and self.taken >= MASTERED_FROM * (self.met + self.excused)

    @property
    def is_weak(self) -> bool:
        return self.taken < self.met and self.estimate < WEAK_BELOW


@dataclass(frozen=True)
class Habit:
    concept: Concept
    times: int
    points: float

    @property
    def is_repeated(self) -> bool:
        return self.times >= HABIT_FROM


def _latest_choices(learner: Learner, count: int) -> Subquery:
    query = select(FirstTry).filter_by(learner_id=learner.id).where(FirstTry.grade != Grade.FORCED)
    return query.order_by(FirstTry.made_at.desc(), FirstTry.id.desc()).limit(count).subquery()


def mastery(learner: Learner | None) -> list[Mastery]:
    """Every concept, in the catalogue's order, from games and training together.

    Those about the jack of diamonds are left out until they have come up.
    """
    counts: Counter[tuple[str, bool]] = Counter()
    excused: Counter[str] = Counter()
    if learner:
        choices = _latest_choices(learner, MASTERY_CHOICES).c
        in_games = (
            select(choices.best_concept, choices.grade, choices.excused, func.count())
            .where(~choices.helped)
            .group_by(choices.best_concept, choices.grade, choices.excused)
        )
        for slug, grade, is_excused, times in db.session.execute(in_games):
            if is_excused:
                excused[slug] += times
            else:
                counts[slug, grade.is_sound] += times
        in_training = (
            select(Attempt.concept, Attempt.solved)
            .filter_by(learner_id=learner.id, helped=False)
            .where(Attempt.concept.in_(CONCEPTS))
            .order_by(Attempt.made_at.desc(), Attempt.id.desc())
            .limit(MASTERY_ATTEMPTS)
        )
        counts.update((slug, solved) for slug, solved in db.session.execute(in_training))
    ideas = [
        Mastery(
            concept, counts[slug, True] + counts[slug, False], counts[slug, True], excused[slug]
        )
        for slug, concept in CONCEPTS.items()
    ]
    return [idea for idea in ideas if idea.met or not idea.concept.needs_jack]


def weak_concepts(learner: Learner | None) -> list[str]:
    """Weakest first."""
    weak = [idea for idea in mastery(learner) if idea.is_weak]
    return [idea.concept.slug for idea in sorted(weak, key=lambda idea: idea.estimate)]


def costliest_habit(learner: Learner | None) -> Habit | None:
    """Verdicts that weigh the chance of winning the game are not in points, and are left out."""
    if learner is None:
        return None
    choices = _latest_choices(learner, HABIT_CHOICES).c
    row = db.session.execute(
        select(choices.concept, func.count(), func.sum(choices.loss))
        .where(choices.grade.in_(MISTAKES), choices.concept.in_(CONCEPTS), ~choices.for_score)
        .where(~choices.excused)
        .group_by(choices.concept)
        .order_by(func.sum(choices.loss).desc(), choices.concept)
    ).first()
    return Habit(CONCEPTS[row[0]], row[1], row[2]) if row else None
