import threading
from concurrent.futures import ThreadPoolExecutor

from tests.api import new_game, refused
from tutor.web.api import games


def test_past_the_bound_any_write_is_refused_and_pages_still_open(app, turns, monkeypatch):
    turns.places, present = 1, games.present_game
    inside, go_on, client = threading.Event(), threading.Event(), app.test_client()

    def slowly(game):
        inside.set()
        assert go_on.wait(120)
        return present(game)

    monkeypatch.setattr(games, "present_game", slowly)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(new_game, app.test_client())
        assert inside.wait(120)
        response, page = client.post("/api/games", json={}), client.get("/rules")
        practice = client.post("/api/lessons/ducking/practice")
        go_on.set()
    assert refused(response) == refused(practice) == (503, "busy")
    assert response.headers["Retry-After"]
    assert page.status_code == 200 and first.result()["phase"] == "pass"
    assert refused(client.post("/api/games", json={"level": "none"}))[0] != 503
    assert new_game(client)["phase"] == "pass"


def test_dear_pages_are_bounded_too(client, turns):
    game, turns.places = new_game(client), 0
    for page in (
        "/progress",
        "/train",
        "/games",
        f"/games/{game['id']}/summary",
        "/account/export",
    ):
        assert client.get(page).status_code == 503, page
    assert client.get("/unfinished").status_code == 200
