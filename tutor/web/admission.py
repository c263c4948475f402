"""A request that writes, or that is dear, takes one of the analyst's places at the door.

So an overloaded site refuses it before reading anything, and always has threads left to refuse.
"""

from collections.abc import Callable
from contextlib import ExitStack
from typing import TypeVar

from flask import Flask, g, request

from tutor.web.context import analyst

Marked = TypeVar("Marked", bound=Callable[..., object])

_dear_routes: set[object] = set()


def dear(route: Marked) -> Marked:
    """For a GET that writes, or whose work grows with all that a learner has stored."""
    _dear_routes.add(route)
    return route


def admit_at_the_door(app: Flask) -> None:
    @app.before_request
    def admit() -> None:
        if (
            request.method == "POST"
            or app.view_functions.get(str(request.endpoint)) in _dear_routes
        ):
            g.admission = ExitStack()
            g.admission.enter_context(analyst().admitted())

    @app.teardown_request
    def leave(_: BaseException | None) -> None:
        g.pop("admission", ExitStack()).close()
