"""The running app's services."""

from datetime import datetime
from typing import cast

from flask import current_app

from tutor.analyst.analyst import Analyst
from tutor.days import day_of
from tutor.play.daily_deal import DailyDeal, deal_of
from tutor.services import Services


def services() -> Services:
    return cast(Services, current_app.extensions["tutor"])


def analyst() -> Analyst:
    return services().analyst


def now() -> datetime:
    return services().now()


def todays_deal() -> DailyDeal:
    return deal_of(day_of(now()), str(current_app.secret_key))
