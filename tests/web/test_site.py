"""What holds for every request: CSRF, headers, limits and the form of errors."""

import gzip
import logging
import re
from urllib.parse import urlsplit

import pytest
from flask.testing import FlaskClient

from tests.api import accepted, address, first_legal, move, new_game, refused, reload, send
from tutor.lab.site_client import SiteClient
from tutor.web import rate_limits
from tutor.web.api import health
from tutor.web.hosting import Hosting

PROXIED = Hosting(public_url="https://hearts.example.org")


def test_every_post_needs_the_csrf_token(app):
    bare = FlaskClient(app)
    bare.get("/api/session")
    routes = [rule for rule in app.url_map.iter_rules() if "POST" in rule.methods]
    assert len(routes) > 10
    for rule in routes:
        response = bare.post(address(rule, "1"), json={})
        assert response.status_code == 400, rule
        assert "csrf_failed" in response.text or "could not be checked" in response.text, rule


def test_pages_and_errors_carry_a_strict_policy(client):
    for path in ("/account", "/no-such-page", "/api/session"):
        policy = client.get(path).headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"{", 400, "bad_json"),
        (b"\xff\xfe{", 400, "bad_json"),
        (b'{"level": NaN}', 400, "bad_json"),
        (b"[" * 50_000, 400, "bad_json"),
        (b"1" * 5000, 400, "bad_json"),
        (b"[]", 400, "bad_request"),
        (b" " * 200_000, 413, "too_large"),
    ],
    ids=["cut", "binary", "nan", "deep", "long number", "list", "large"],
)
def test_a_bad_body_is_refused_with_its_cause(client, body, status, code):
    assert refused(client.post("/api/games", data=body)) == (status, code)


def test_json_is_read_whatever_its_content_type(client):
    form = "application/x-www-form-urlencoded"
    response = client.post("/api/games", data='{"level": "casual"}', content_type=form)
    assert accepted(response)["level"] == "casual"


def test_unknown_routes_and_methods_answer_in_json(client):
    assert refused(client.get("/api/nothing")) == (404, "not_found")
    assert refused(client.get("/api/games")) == (405, "method_not_allowed")


def test_text_is_compressed_for_those_who_accept_it(client):
    path = "/static/css/site.css"
    with client.get(path) as plain, client.get(path, headers={"Accept-Encoding": "gzip"}) as packed:
        assert gzip.decompress(packed.data) == plain.data and len(packed.data) < len(plain.data) / 2
    with client.get(path, headers={"If-None-Match": packed.headers["ETag"]}) as again:
        assert again.status_code == 304


def test_lessons_open_while_the_advisor_is_not_ready(client, monkeypatch):
    monkeypatch.setattr(health, "is_ready", lambda: False)
    response = client.get("/healthz")
    assert refused(response) == (503, "advisor_starting") and response.json["database"]
    assert client.get("/lessons/tricks").status_code == 200
    monkeypatch.setattr(health, "is_ready", lambda: True)
    assert client.get("/healthz").status_code == 200


def test_a_full_queue_refuses_a_move_and_changes_nothing(client, turns):
    game = new_game(client)
    turns.places = 0
    response = send(client, game, "moves", cards=first_legal(game))
    assert refused(response) == (503, "busy") and response.headers["Retry-After"] == "2"
    assert reload(client, game) == game
    turns.places = 1
    assert move(client, game, first_legal(game))["phase"] == "play"


def test_the_cookie_is_ours_and_lasts(client, clock):
    cookie = client.get("/api/session").headers["Set-Cookie"]
    assert cookie.startswith("hearts_tutor=") and "HttpOnly" in cookie and "Expires" in cookie
    assert "Set-Cookie" not in client.get("/api/session").headers
    clock.advance(days=1)
    assert "Set-Cookie" in client.get("/api/session").headers


def test_a_local_site_answers_only_to_local_names(client):
    for host in ("localhost:8652", "127.0.0.1:8652", "[::1]:8652"):
        assert client.get("/api/session", headers={"Host": host}).status_code == 200
    assert refused(client.get("/api/session", headers={"Host": "other.example"})) == (
        400,
        "unknown_host",
    )


def test_behind_a_proxy_cookies_are_secure(make_app, storage):
    client = make_app(storage, PROXIED).test_client()
    response = client.get("/api/session", base_url=PROXIED.public_url)
    assert "Secure" in response.headers["Set-Cookie"]
    assert "Strict-Transport-Security" in response.headers


def test_rates_are_limited_only_when_hosted(client, make_app, storage, monkeypatch):
    monkeypatch.setitem(rate_limits.A_MINUTE, "new games", 2)
    hosted = make_app(storage, Hosting("0.0.0.0")).test_client()
    for _ in range(3):
        new_game(client)
    game, _ = new_game(hosted), new_game(hosted)
    response = hosted.post("/api/games", json={})
    assert refused(response) == (429, "too_many_requests")
    assert 1 <= int(response.headers["Retry-After"]) <= 61
    assert move(hosted, game, first_legal(game))["phase"] == "play"
    elsewhere = hosted.post("/api/games", json={}, environ_base={"REMOTE_ADDR": "127.0.0.2"})
    assert elsewhere.status_code == 201


def test_the_log_names_the_route_and_the_error_but_nothing_typed(client, caplog):
    caplog.set_level(logging.INFO, "tutor")
    client.post("/account/sign-in?hidden=hunter2", data={"name": "hunter2", "password": "hunter2"})
    assert re.search(r"POST /account/sign-in 400 \d+ ms wrong_guess", caplog.text)
    assert "hunter2" not in caplog.text


def test_what_waitress_refuses_by_itself_is_json_too(live_server):
    with SiteClient(urlsplit(live_server).port) as client:
        client.headers["Content-Length"] = str(10**9)
        answer = client.get("/api/session")
    assert (answer.status, answer.body["error"]["code"]) == (413, "too_large")
