"""A request that writes takes one of the analyst's places at the door.

So an overloaded site refuses it before reading anything, and always has threads left to refuse.
"""

from contextlib import ExitStack

from flask import Flask, g, request

from tutor.web.context import analyst


def admit_writers(app: Flask) -> None:
    @app.before_request
    def admit() -> None:
        if request.method == "POST":
            g.admission = ExitStack()
            g.admission.enter_context(analyst().admitted())

    @app.teardown_request
    def leave(_: BaseException | None) -> None:
        g.pop("admission", ExitStack()).close()
