"""The running app's services."""

from datetime import datetime
from typing import cast

from flask import current_app

from tutor.analyst.analyst import Analyst
from tutor.services import Services


def services() -> Services:
    return cast(Services, current_app.extensions["tutor"])


def analyst() -> Analyst:
    return services().analyst


def now() -> datetime:
    return services().now()
