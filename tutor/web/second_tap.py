"""A form that is sent twice is acted on once, and both get the same answer.

The browser drops the first answer when a form is sent again, and with it any new cookie or
recovery code. A form's CSRF token is new on each page, so it tells a second tap from a new wish.
"""

import hashlib
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from flask import Response, make_response, request, session
from flask.typing import ResponseReturnValue

from tutor.shared_work import SharedWork
from tutor.web.visitor import is_revoked

SECONDS_REMEMBERED = 300
MOST_REMEMBERED = 256


@dataclass(frozen=True)
class FormAnswer:
    body: bytes
    status: int
    headers: list[tuple[str, str]]
    cookie: dict[str, Any]


_answers: SharedWork[FormAnswer] = SharedWork(MOST_REMEMBERED, SECONDS_REMEMBERED)


def once_only(act: Callable[[], ResponseReturnValue]) -> ResponseReturnValue:
    """A refusal that `act` raises reaches every copy that waited, and is not remembered."""
    if "csrf_token" not in request.form:
        return act()
    key = _fingerprint()

    def first() -> FormAnswer:
        response = make_response(act())
        headers = list(response.headers)
        return FormAnswer(
            response.get_data(), response.status_code, headers, deepcopy(dict(session))
        )

    # After a sign-out, whoever goes Back must not be shown the account's recovery code.
    if (earlier := _answers.kept(key)) and is_revoked(earlier.cookie):
        return act()
    answer = _answers.result(key, first)
    session.clear()
    session.update(deepcopy(answer.cookie))
    return Response(answer.body, answer.status, answer.headers)


def _fingerprint() -> bytes:
    sent = hashlib.sha256(repr((request.path, sorted(request.form.items()))).encode())
    for upload in request.files.values():
        while block := upload.stream.read(1 << 20):
            sent.update(block)
        upload.stream.seek(0)
    return sent.digest()
