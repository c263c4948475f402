"""The coach's read of the hidden cards, as static/js/read.js shows it."""

from dataclasses import asdict
from typing import Any

from tutor.game.view import View
from tutor.web.context import analyst


def present_read(view: View, opponents: str) -> dict[str, Any]:
    return {**asdict(analyst().read(view, opponents)), "seats": view.others}
