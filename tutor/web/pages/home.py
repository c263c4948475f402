"""The home page: a welcome for a newcomer, and today's plan for someone who has come back."""

from typing import Any

from flask import Blueprint, render_template

from tutor.days import day_of
from tutor.english import counted, listed
from tutor.people.classes.roster import classes_taught
from tutor.play.daily_results import Result, try_at
from tutor.store.models import Learner
from tutor.study.lessons import lessons_done
from tutor.study.progress.record import has_begun
from tutor.study.progress.week import Week, week_of
from tutor.study.pupils import knows_the_rules
from tutor.web.classes.work import work_by_class
from tutor.web.context import now, todays_deal
from tutor.web.home.done_well import done_well
from tutor.web.home.next_step import next_step
from tutor.web.unfinished import ON_OTHER_PAGES, unfinished
from tutor.web.visitor import current_learner

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def home() -> str:
    learner = current_learner()
    classes = {"joined": work_by_class(learner), "taught": classes_taught(learner)}
    if learner is None or not has_begun(learner):
        return render_template("home/welcome.html", **classes)
    return _today(learner, classes)


def _today(learner: Learner, classes: dict[str, Any]) -> str:
    time, daily = now(), try_at(learner, todays_deal())
    begun, week = unfinished(learner, time, ON_OTHER_PAGES), week_of(learner, time)
    can_play = knows_the_rules(learner)
    step = next_step(learner, begun.shown, can_play and not daily, time)
    return render_template(
        "home/today.html",
        today=day_of(time),
        step=step,
        begun=begun,
        week=week,
        week_in_words=_in_words(week),
        feat=done_well(learner),
        lessons=lessons_done(learner),
        offers_daily=can_play or daily,
        daily=daily,
        daily_result=Result.of(daily.match) if daily and daily.finished_at else None,
        **classes,
    )


def _in_words(week: Week) -> str:
    if not (days := sum(week.days.values())):
        return "Good to see you again. A few minutes is plenty to start with."
    counts = {"lesson": week.lessons, "round": week.rounds, "puzzle": week.puzzles}
    done = [counted(count, noun) for noun, count in counts.items() if count]
    return f"You practised on {counted(days, 'day')}" + (f": {listed(done)}." if done else ".")
