"""Serving the app with waitress."""

import errno
import json
import os
import socket
import sys
from typing import Any, cast

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask

from tutor.analyst.turns import PLACES
from tutor.errors import TutorError
from tutor.people.transfer.reading import FILE_LIMIT
from tutor.web.hosting import Hosting

# More threads than can write or wait for the advisor, so that pages and refusals never wait.
THREADS = PLACES + 12
# Windows has no poll(), and its select() takes 512 sockets.
CONNECTIONS = 500 if sys.platform == "win32" else 900
LARGEST_HEADERS = 32 * 1024


class JsonErrorTask(ErrorTask):
    """Gives what waitress refuses before the app sees it the same form as the app's errors."""

    def execute(self) -> None:
        error = cast(Any, self.request).error
        code = "too_large" if error.code in (413, 431) else "bad_request"
        message = f"{error.reason}: {error.body}"
        body = json.dumps({"error": {"code": code, "message": message}}).encode()
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", "application/json")]
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class JsonErrorChannel(HTTPChannel):
    error_task_class = JsonErrorTask


def listen(host: str, port: int) -> socket.socket:
    """Raises TutorError with one clear line."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        message = f"Cannot listen on {host}: there is no such host."
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = (
                f"Port {port} is already in use, perhaps by Hearts Tutor itself. "
                "Choose another with --port."
            )
        else:
            message = f"Cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}."
    raise TutorError("cannot_listen", message)


def make_server(app: Flask, listener: socket.socket, hosting: Hosting) -> BaseWSGIServer:
    proxy: dict[str, Any] = {
        "trusted_proxy": "*",
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }
    server = create_server(
        app,
        sockets=[listener],
        ident="hearts-tutor",
        threads=THREADS,
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        max_request_body_size=2 * FILE_LIMIT,
        max_request_header_size=LARGEST_HEADERS,
        **(proxy if hosting.public_url else {}),
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = JsonErrorChannel
    return server


def address_of(listener: socket.socket) -> str:
    """Where a browser on this computer finds the site."""
    host, port = listener.getsockname()[:2]
    return url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
