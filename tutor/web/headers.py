"""What every response gets on its way out: security headers, and gzip."""

import gzip

from flask import Response, current_app, request

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
TEXT_TYPES = ("text/", "application/json", "application/javascript", "image/svg+xml")
WORTH_COMPRESSING = 600


def secure(response: Response) -> Response:
    response.headers.update(SECURITY_HEADERS)
    if current_app.config["SESSION_COOKIE_SECURE"]:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    # On a shared computer, Back must not show the last learner's pages.
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def compress(response: Response) -> Response:
    if not (response.mimetype or "").startswith(TEXT_TYPES):
        return response
    response.vary.add("Accept-Encoding")
    is_worth_it = (response.content_length or 0) >= WORTH_COMPRESSING
    if response.status_code == 200 and is_worth_it and request.accept_encodings["gzip"]:
        response.direct_passthrough = False
        response.set_data(gzip.compress(response.get_data(), compresslevel=5, mtime=0))
        response.content_encoding = "gzip"
        if etag := response.get_etag()[0]:
            response.set_etag(etag, weak=True)
    return response
