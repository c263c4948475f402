"""One log line a request. It names the route, never the address, so it holds nothing typed."""

import logging
import time

from flask import Flask, Response, g, request

log = logging.getLogger(__name__)


def log_requests(app: Flask) -> None:
    app.before_request(_start)
    app.after_request(_log)


def _start() -> None:
    g.started = time.perf_counter()


def _log(response: Response) -> Response:
    if request.endpoint != "static":
        log.info(
            "%s %s %d %.0f ms %s",
            request.method if request.url_rule else "-",
            request.url_rule or "(no route)",
            response.status_code,
            1000 * (time.perf_counter() - g.started),
            g.get("error_code", ""),
        )
    return response
