"""What the deal of the day's pages say and chart."""

from collections.abc import Mapping, Sequence
from datetime import date

from tutor.english import counted, listed
from tutor.game.scoring import MOON_POINTS
from tutor.play.daily_results import Result
from tutor.web.charts import BarChart, Point, bar_chart

BANDS = {"0": 0, "1 to 4": 4, "5 to 12": 12, "13 to 19": 19, "20 to 26": MOON_POINTS}
"""Each with its highest score."""
MOON_BAND = "Shot the moon"


def day_name(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def result_name(result: Result) -> str:
    return "0, shot the moon" if result.shot_moon else counted(result.score, "point")


def beside_bots(mine: Result, bots: Mapping[str, Result]) -> str:
    beaten = [level for level, theirs in bots.items() if mine.rank < theirs.rank]
    level = [level for level, theirs in bots.items() if mine.rank == theirs.rank]

    def named(levels: list[str]) -> str:
        if len(levels) == len(bots):
            return "every bot"
        return f"the {listed(levels)} bot{'s' if levels[1:] else ''}"

    feats = [f"{did} {named(by)}" for did, by in (("beat", beaten), ("matched", level)) if by]
    if not feats:
        return "The bots did better this time. The review shows whether that was skill or luck."
    return f"You {', and '.join(feats)}."


def bots_chart(mine: Result, bots: Mapping[str, Result]) -> BarChart:
    """The best first, and the learner first among equals."""
    results = {"You": mine} | {f"{level.title()} bot": theirs for level, theirs in bots.items()}
    points = [
        Point(name, result.score, result_name(result), marked=result is mine)
        for name, result in sorted(results.items(), key=lambda named: named[1].rank)
    ]
    return bar_chart("The same cards, in your seat", points, "Player", "Score", top=MOON_POINTS)


def beside_others(mine: Result, others: Sequence[Result]) -> str:
    if not others:
        return "You are the first here to finish this deal. Look again later."
    place = 1 + sum(theirs.rank < mine.rank for theirs in others)
    level = sum(theirs.rank == mine.rank for theirs in others)
    shared = f", level with {counted(level, 'other')}" if level else ""
    return f"You are in place {place:,} of {len(others) + 1:,} so far{shared}."


def others_chart(mine: Result, others: Sequence[Result]) -> BarChart | None:
    if not others:
        return None
    bands, own = [_band(result) for result in (mine, *others)], _band(mine)
    points = []
    for band in [MOON_BAND] * (MOON_BAND in bands) + list(BANDS):
        count = bands.count(band)
        note = "" if band != own else " (you)" if count == 1 else ", with you"
        points.append(Point(band, count, f"{count:,}{note}", marked=band == own))
    return bar_chart("How everyone did", points, "Score", "Learners")


def _band(result: Result) -> str:
    if result.shot_moon:
        return MOON_BAND
    return next(name for name, highest in BANDS.items() if result.score <= highest)
