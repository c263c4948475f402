"""The running app's services."""

from typing import cast

from flask import current_app

from tutor.services import Services


def services() -> Services:
    return cast(Services, current_app.extensions["tutor"])
