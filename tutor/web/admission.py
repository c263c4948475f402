"""A bound on the requests that write, so that threads are always left to refuse the rest.

The advisor's queue is not enough: a new game skips it, and a judged move still waits to be written.
"""

import threading

from flask import Flask, g, request

from tutor.analyst.turns import MOST_WAITING
from tutor.errors import Overloaded
from tutor.services import MOST_WORKERS

MOST_CHANGES = MOST_WAITING + MOST_WORKERS


def bound_changes(app: Flask) -> None:
    places = threading.BoundedSemaphore(MOST_CHANGES)

    @app.before_request
    def admit() -> None:
        if request.method == "POST":
            if not places.acquire(blocking=False):
                raise Overloaded
            g.is_admitted = True

    @app.teardown_request
    def leave(_: BaseException | None) -> None:
        if g.pop("is_admitted", False):
            places.release()
