"""Playing through the HTTP API in tests."""

from flask.testing import FlaskClient


class Client(FlaskClient):
    """Sends the CSRF header with every POST, as the site's own pages do."""

    def post(self, *args, headers=(), **more):
        token = self.get("/api/session").json["csrf_token"]
        return super().post(*args, headers={"X-CSRFToken": token, **dict(headers)}, **more)


def accepted(response):
    assert response.status_code in (200, 201), response.text
    return response.json


def refused(response):
    """The status and the error's code."""
    assert response.json["error"]["message"]
    return response.status_code, response.json["error"]["code"]


def new_game(client, **body):
    return accepted(client.post("/api/games", json=body))


def send(client, game, action, **body):
    return client.post(
        f"/api/games/{game['id']}/{action}", json={"version": game["version"], **body}
    )


def move(client, game, cards, **more):
    return accepted(send(client, game, "moves", cards=list(cards), **more))


def reload(client, game):
    return accepted(client.get(f"/api/games/{game['id']}"))


def hint(client, game, **query):
    return accepted(client.get(f"/api/games/{game['id']}/hint", query_string=query))


def first_legal(game):
    return game["legal"][: 3 if game["phase"] == "pass" else 1]


def play_hand(client, game, choose=None):
    """Plays to the end of the hand. `choose(game)` gives the cards."""
    while game["phase"] in ("pass", "play"):
        game = move(client, game, (choose or first_legal)(game))
    return game
