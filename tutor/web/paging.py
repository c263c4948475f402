"""Which page of a long list is asked for."""

from flask import request

LAST_PAGE = 10_000


def page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), LAST_PAGE)
