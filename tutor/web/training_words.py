"""What the training and progress pages say."""

from tutor.english import counted
from tutor.game.levels import TABLES, Terms
from tutor.game.seats import SEAT_NAMES, receives_from
from tutor.game.view import View
from tutor.game.words import card_names
from tutor.study.attempts import MISTAKE
from tutor.study.progress.record import Rounds
from tutor.study.progress.trend import FEWEST_ROUNDS, trend_of
from tutor.study.tasks import Task
from tutor.web.rule_words import house_rules

AREA_NAMES = {
    "passing": "Passing",
    "leading": "Leading",
    "following": "Following suit",
    "discarding": "Discarding",
    "queen": "The queen",
    "moon": "The moon",
    "score": "The score",
    "jack": "The jack of diamonds",
}


def introduction(task: Task) -> tuple[str, str]:
    """A title, and what the learner knows that the table does not show."""
    if task.kind == MISTAKE:
        title = "From one of your games"
    elif task.drill:
        title = "An idea you missed, in a new position"
    else:
        title = "An idea to work on" if task.is_weak_spot else "Find a good move"
    return title, briefing(task.view, task.terms)


def briefing(view: View, terms: Terms) -> str:
    rules = house_rules(view.rules)
    others = f"The others are {TABLES[terms.opponents]}."
    parts = (_moment(view), _pass(view), others, "House rules:" if rules else "", *rules)
    return " ".join(filter(None, parts))


def _moment(view: View) -> str:
    if view.is_passing:
        return "The round is about to start."
    earlier = " The tricks so far are listed below." if view.trick_number > 1 else ""
    return f"This is trick {view.trick_number}.{earlier}"


def _pass(view: View) -> str:
    if not view.passed:
        return "" if view.is_passing or view.pass_forgotten else "No cards were passed."
    giver = SEAT_NAMES[receives_from(view.seat, view.direction)]
    return (
        f"You passed the {card_names(view.passed)} to {SEAT_NAMES[view.receiver]}, "
        f"and got the {card_names(view.received)} from {giver}."
    )


def back_in(days: int) -> str:
    return {0: "today", 1: "tomorrow"}.get(days, f"in {days} days")


def trend_sentences(rounds: Rounds) -> tuple[str, str]:
    """A headline and its grounds. A change is claimed only when luck would hardly explain it."""
    trend = trend_of(rounds.own_losses)
    if trend is None:
        missing = counted(FEWEST_ROUNDS - len(rounds.own_losses), "more round")
        return (
            "Too early to see a trend.",
            f"Single rounds swing a lot. After {missing} we can compare your first with your "
            "latest.",
        )
    figures = (
        f"You gave away {trend.first:.1f} points a round in your first {trend.stretch} rounds, "
        f"and {trend.latest:.1f} in your latest {trend.stretch}."
    )
    if not trend.is_clear:
        return "No clear change so far.", f"{figures} That is too close to tell apart from chance."
    if trend.latest < trend.first:
        return "You are getting better.", figures
    return "You have been giving away more lately.", figures
