"""The ideas that a class misses most, in its set deals, puzzles and positions."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Subquery, func, literal, select, union_all

from tutor.coach.catalogue import CONCEPTS, Concept
from tutor.people.classes.standings import UNSOUND, is_try_at
from tutor.store.database import db
from tutor.store.models import FirstTry, Game, Member, SetAnswer, SetTask, StoredHand

MOST_IDEAS = 5


class MissedIdea(NamedTuple):
    concept: Concept
    pupils: list[Member]
    times: int


class Miss(NamedTuple):
    """Where a learner missed an idea. `step` is as in `Crossroads`."""

    task: str
    step: int
    learner_id: int


def missed_ideas(members: Sequence[Member], tasks: Sequence[SetTask]) -> list[MissedIdea]:
    """By how many pupils, then by how often."""
    miss = _misses(members, tasks).c
    query = select(miss.concept, miss.learner_id, func.count())
    times, by = Counter[str](), defaultdict(set)
    for slug, learner_id, count in db.session.execute(
        query.group_by(miss.concept, miss.learner_id)
    ):
        times[slug] += count
        by[slug].add(learner_id)
    slugs = sorted(by.keys() & CONCEPTS, key=lambda slug: (-len(by[slug]), -times[slug], slug))
    return [
        MissedIdea(CONCEPTS[slug], [m for m in members if m.learner_id in by[slug]], times[slug])
        for slug in slugs[:MOST_IDEAS]
    ]


def commonest_miss(slug: str, members: Sequence[Member], tasks: Sequence[SetTask]) -> Miss | None:
    """At the position in which the most pupils missed the idea."""
    miss = _misses(members, tasks).c
    query = select(miss.task, miss.step, func.min(miss.learner_id)).where(miss.concept == slug)
    query = query.group_by(miss.task, miss.step, miss.passes, miss.plays)
    found = db.session.execute(query.order_by(func.count().desc(), miss.step, miss.task)).first()
    return Miss(*found) if found else None


def _misses(members: Sequence[Member], tasks: Sequence[SetTask]) -> Subquery:
    learners = [member.learner_id for member in members]
    in_deals = (
        select(FirstTry.concept, Game.learner_id, Game.origin.label("task"))
        .add_columns(FirstTry.turn.label("step"), FirstTry.passes, FirstTry.plays)
        .select_from(Game)
        .join(Game.hands)
        .join(StoredHand.first_tries)
        .where(is_try_at(learners, tasks), FirstTry.grade.in_(UNSOUND))
    )
    in_answers = (
        select(SetAnswer.concept, SetAnswer.learner_id, SetAnswer.task, SetAnswer.number)
        .add_columns(literal(""), literal(""))
        .where(SetAnswer.learner_id.in_(learners), SetAnswer.grade.in_(UNSOUND))
        .where(SetAnswer.task.in_([task.id for task in tasks]))
    )
    return union_all(in_deals, in_answers).subquery()
