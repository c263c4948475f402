"""Setting work, and closing or deleting it. The `_task` functions give tasks to `set_work`."""

import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import delete, select

from tutor.analyst.analyst import Analyst
from tutor.course.catalogue import site_course
from tutor.course.puzzles import shipped_puzzles, theme_names
from tutor.english import counted
from tutor.errors import BadInput, Refusal, quoted
from tutor.formats.share_code import pack
from tutor.game.filled_passes import as_known_to
from tutor.game.legality import legal_cards
from tutor.game.levels import USUAL_TERMS
from tutor.game.seated import SeatedHand, seated_south
from tutor.game.seats import LEARNER
from tutor.people.classes.limits import LONGEST_NOTE, LONGEST_TITLE, MOST_TASKS
from tutor.people.classes.roster import lock, new_id
from tutor.people.names import checked_name
from tutor.store.database import db
from tutor.store.models import Classroom, SetTask, TaskKind
from tutor.study.tasks import checked_theme

Difficulty = Literal["easy", "mixed", "hard"]


def lesson_tasks(slugs: Sequence[str]) -> list[SetTask]:
    lessons = site_course().lessons
    if not slugs:
        raise BadInput("bad_request", "Tick at least one lesson.")
    if unknown := set(slugs) - lessons.keys():
        raise BadInput("bad_request", f"There is no lesson {quoted(min(unknown))}.")
    return [
        SetTask(kind=TaskKind.LESSON, title=lesson.title[:LONGEST_TITLE], slug=slug)
        for slug, lesson in lessons.items()
        if slug in slugs
    ]


def puzzles_task(
    analyst: Analyst, theme: str, count: int, difficulty: Difficulty, rng: random.Random
) -> SetTask:
    """The same puzzles for everyone, the easiest first. A small theme gives all that it has."""
    theme = checked_theme(theme)
    themed = (puzzle for puzzle in shipped_puzzles().values() if theme in puzzle.themes)
    pool = sorted(themed, key=lambda puzzle: puzzle.rating, reverse=difficulty == "hard")
    if difficulty != "mixed":
        pool = pool[: max(count, len(pool) // 3)]
    chosen = sorted(rng.sample(pool, min(count, len(pool))), key=lambda puzzle: puzzle.rating)
    codes = [pack(analyst.imagine(puzzle.view, USUAL_TERMS)) for puzzle in chosen]
    title = theme_names()[theme][:LONGEST_TITLE]
    return SetTask(kind=TaskKind.PUZZLES, title=title, slug=theme, codes=codes)


def position_to_set(seated: SeatedHand) -> SeatedHand:
    """With the table turned, so that the choice is South's."""
    known = replace(seated, hand=as_known_to(seated.hand, seated.seat))
    hand = seated_south(known)
    if len(legal_cards(hand.view(LEARNER))) < 2:
        message = "There is nothing to choose in this position. Step to another on the board."
        raise Refusal("no_choice", message)
    return SeatedHand(hand, LEARNER, seated.terms)


def position_task(seated: SeatedHand, is_imagined: bool) -> SetTask:
    slug = SetTask.IMAGINED if is_imagined else ""
    return SetTask(kind=TaskKind.POSITION, slug=slug, codes=[pack(position_to_set(seated))])


def set_work(
    classroom: Classroom, tasks: Sequence[SetTask], title: str, note: str, now: datetime
) -> None:
    """All or none. A task with no title is numbered, as in "Deal 3"."""
    title = title.strip() and checked_name(title, LONGEST_TITLE, "title")
    note = note.strip() and checked_name(note, LONGEST_NOTE, "note")
    lock(classroom)
    earlier = list(db.session.scalars(select(SetTask).filter_by(class_id=classroom.id)))
    if len(earlier) + len(tasks) > MOST_TASKS:
        room = counted(max(MOST_TASKS - len(earlier), 0), "more task")
        message = f"A class holds {MOST_TASKS} tasks, so this one has room for {room}."
        raise Refusal("too_many_tasks", f"{message} Delete some that are done with.")
    lessons = {task.slug for task in earlier if task.kind is TaskKind.LESSON}
    titles = {task.title for task in earlier}
    for at, task in enumerate(tasks):
        if task.kind is TaskKind.LESSON and task.slug in lessons:
            raise Refusal("already_set", f"The lesson “{task.title}” is set already.")
        stem = title or task.title
        is_plain = stem and stem not in titles and not (title and tasks[1:])
        task.title = stem if is_plain else _numbered(stem or task.kind.capitalize(), titles)
        titles.add(task.title)
        task.id, task.class_id, task.note = new_id(), classroom.id, note or task.note or ""
        task.created_at = now + timedelta(microseconds=at)
        db.session.add(task)
    db.session.commit()


def _numbered(stem: str, taken: set[str]) -> str:
    numbers = range(1 + (stem in taken), len(taken) + 3)
    form = "{} ({})" if stem in taken else "{} {}"
    titles = (form.format(stem[: LONGEST_TITLE - 5], number) for number in numbers)
    return next(title for title in titles if title not in taken)


def set_closed(task: SetTask, closed_at: datetime | None) -> None:
    task.closed_at = closed_at
    db.session.commit()


def delete_task(task: SetTask) -> None:
    db.session.execute(delete(SetTask).filter_by(id=task.id))
    db.session.commit()
