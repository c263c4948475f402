"""Limits for one address, used only when hosted. A whole class may share that address."""

import logging
import math
import time
from typing import TYPE_CHECKING, NoReturn

from flask import Flask, request

from tutor.errors import TooManyTries, TutorError

if TYPE_CHECKING:
    from flask_limiter import RequestLimit

A_MINUTE = {"requests": 30_000, "new games": 1_500, "account forms": 300, "exports": 120}

log = logging.getLogger(__name__)


def limit_rates(app: Flask, required: bool) -> None:
    """Counts are kept in this process, so several processes each allow the full rate."""
    try:
        from flask_limiter import Limiter
        from flask_limiter.util import get_remote_address
    except ImportError:
        message = "Rate limits need the extra: pip install 'hearts-tutor[hosting]'"
        if required:
            raise TutorError("no_rate_limits", message) from None
        log.warning(message)
        return
    Limiter(
        lambda: f"{get_remote_address()} {_kind_of_request()}",
        app=app,
        application_limits=[lambda: f"{A_MINUTE[_kind_of_request()]}/minute"],
        on_breach=_refuse,
        storage_uri="memory://",
    )


def _refuse(limit: "RequestLimit") -> NoReturn:
    kind = _kind_of_request()
    raise TooManyTries(
        f"Too many {kind} from your address: the limit is {A_MINUTE[kind]:,} a minute.",
        max(math.ceil(limit.reset_at - time.time()), 1),
    )


def _kind_of_request() -> str:
    if request.endpoint in ("games_api.create", "daily.start", "class_work.start"):
        return "new games"
    if request.endpoint == "account.export":
        return "exports"
    if request.blueprint == "account" and request.method == "POST":
        return "account forms"
    return "requests"
