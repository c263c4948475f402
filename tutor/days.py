"""The server's days, in its own time zone."""

from datetime import date, datetime, time


def day_of(moment: datetime) -> date:
    return moment.astimezone().date()


def start_of(day: date) -> datetime:
    return datetime.combine(day, time()).astimezone()
