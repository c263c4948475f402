"""One learner at a running site, speaking the HTTP API over one connection."""

import http.client
import io
import json
import random
import time
from dataclasses import dataclass
from typing import Any, Self, TypeAlias
from urllib.parse import urlencode

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

Json: TypeAlias = dict[str, Any]

NO_ANSWER = (OSError, http.client.HTTPException)


@dataclass(frozen=True)
class Answer:
    status: int
    body: Json
    seconds: float
    retry_after: str | None
    content: bytes
    location: str

    @property
    def is_ok(self) -> bool:
        return self.status in (200, 201, 303)

    @property
    def is_clear_refusal(self) -> bool:
        return self.status == 503 and bool(self.retry_after) and "error" in self.body

    def accepted(self) -> Json:
        if not self.is_ok:
            raise RuntimeError(f"The site answered {self.status}: {self.body}")
        return self.body


class SiteClient:
    def __init__(self, port: int) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=600)
        self.headers: dict[str, str] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.connection.close()

    def on_port(self, port: int) -> "SiteClient":
        """The same learner on another connection."""
        other = SiteClient(port)
        other.headers = dict(self.headers)
        return other

    def get(self, path: str) -> Answer:
        return self._request("GET", path, None)

    def post(self, path: str, body: Json) -> Answer:
        self._fetch_token()
        return self._request("POST", path, json.dumps(body).encode())

    def submit(self, path: str, **fields: str) -> Answer:
        """A form."""
        self._fetch_token()
        body = urlencode(fields).encode()
        return self._request("POST", path, body, "application/x-www-form-urlencoded")

    def upload(self, path: str, file: bytes) -> Answer:
        self._fetch_token()
        boundary, body = encode_multipart({"file": FileStorage(io.BytesIO(file), "file")})
        return self._request("POST", path, body, f"multipart/form-data; boundary={boundary}")

    def _fetch_token(self) -> None:
        if "X-CSRFToken" not in self.headers:
            self.headers["X-CSRFToken"] = self.get("/api/session").accepted()["csrf_token"]

    def reload(self, game: Json) -> Answer:
        return self.get(f"/api/games/{game['id']}")

    def step(self, game: Json | None, rng: random.Random) -> Answer:
        """Does whatever comes next: a legal move by chance, the next hand, or a new game."""
        if game is None or game["phase"] == "game_over":
            return self.post("/api/games", {})
        path, body = f"/api/games/{game['id']}", {"version": game["version"]}
        if game["phase"] == "hand_over":
            return self.post(f"{path}/next", body)
        cards = rng.sample(game["legal"], 3 if game["phase"] == "pass" else 1)
        return self.post(f"{path}/moves", body | {"cards": cards})

    def _request(
        self, method: str, path: str, body: bytes | None, kind: str = "application/json"
    ) -> Answer:
        """Raises one of NO_ANSWER if the site is gone. The next request connects again."""
        started = time.perf_counter()
        try:
            self.connection.request(method, path, body, self.headers | {"Content-Type": kind})
            response = self.connection.getresponse()
            content = response.read()
        except NO_ANSWER:
            self.connection.close()
            raise
        seconds = time.perf_counter() - started
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        is_json = response.getheader("Content-Type") == "application/json"
        answer = json.loads(content) if is_json else {"text": content.decode(errors="replace")}
        retry_after, location = (
            response.getheader("Retry-After"),
            response.getheader("Location", ""),
        )
        return Answer(response.status, answer, seconds, retry_after, content, location)


def has_kept(client: SiteClient, game: Json) -> bool:
    """Whether the site still has this game exactly as it last acknowledged it."""
    stored = client.reload(game).body
    return all(stored.get(key) == game[key] for key in ("version", "phase", "view", "scores"))
