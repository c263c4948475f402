"""Playing through the HTTP API in tests."""

import re
from datetime import UTC, datetime

from flask.testing import FlaskClient
from sqlalchemy import func, select

from tutor.game.levels import Terms
from tutor.game.view_parsing import parse_view
from tutor.store.database import db
from tutor.store.models import Learner, LessonProgress

# South has three big spades and nothing else to fear, so to pass low cards is a gross blunder.
BARE_SPADES = "S:AKQ.432.5432.432 JT98.AK8.AT6.AT5 765.QJ7.KJ7.KJ96 432.T965.Q98.Q87"
LOW_PASSES = [("2D", "3D", "2H"), ("2D", "2H", "3H"), ("3D", "2H", "3H"), ("2D", "3D", "3H")]


class Client(FlaskClient):
    """Sends the CSRF header with every POST, as the site's own pages do."""

    token = None

    def post(self, *args, headers=(), **more):
        self.token = self.token or self.get("/api/session").json["csrf_token"]
        return super().post(*args, headers={"X-CSRFToken": self.token, **dict(headers)}, **more)


def accepted(response):
    assert response.status_code in (200, 201), response.text
    return response.json


def refused(response):
    """The status and the error's code."""
    assert response.json["error"]["message"]
    return response.status_code, response.json["error"]["code"]


def new_game(client, **body):
    return accepted(client.post("/api/games", json=body))


def start_daily(client):
    """Today's deal, which must not be finished."""
    return accepted(client.get("/api" + client.post("/daily").location))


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


def last_legal(game):
    return game["legal"][-3 if game["phase"] == "pass" else -1 :]


def play_hand(client, game, choose=None):
    """Plays to the end of the hand. `choose(game)` gives the cards."""
    while game["phase"] in ("pass", "play"):
        game = move(client, game, (choose or first_legal)(game))
    return game


def worst(services, game):
    """The coach's verdict on the costliest option, found without asking for a hint."""
    return services.analyst.assess(
        parse_view(game["view"]), Terms(game["moon_limit"], game["opponents"])
    ).options[-1]


def is_gross(verdict):
    """A mistake that even a newcomer is stopped for."""
    return verdict.teachable and verdict.grade == "blunder"


def finish_lessons(client, *slugs):
    """For the newest learner, who must be this client."""
    accepted(client.post("/api/settings", json={}))
    with client.application.app_context():
        learner_id, now = db.session.scalar(select(func.max(Learner.id))), datetime.now(UTC)
        db.session.add_all(
            LessonProgress(learner_id=learner_id, slug=slug, completed_at=now, updated_at=now)
            for slug in slugs
        )
        db.session.commit()


def play_until(client, condition, **body):
    """The first position that meets the condition, in as many new games as it takes."""
    for _ in range(20):
        game = new_game(client, **body)
        while game["legal"]:
            if condition(game):
                return game
            game = move(client, game, first_legal(game))
    raise AssertionError("No such position came up.")


def review(client, game, number=1):
    return accepted(client.get(f"/api/games/{game['id']}/hands/{number}/review"))["decisions"]


def one_suit_each(clubs):
    """A deal in which the seat that holds all the clubs cannot help shooting the moon."""
    suit = "AKQJT98765432"
    return f"{clubs}:...{suit} ..{suit}. .{suit}.. {suit}..."


def address(rule, value, game_id=None):
    """A path for a route, with `value` for each part that varies."""
    path = re.sub(r"<any\((\w+).*?>", r"\1", str(rule)).replace("<game_id>", game_id or value)
    return re.sub("<.*?>", value, path)


def same_learner(app, client):
    """Another browser with a copy of the cookie."""
    other = app.test_client()
    other.set_cookie("hearts_tutor", client.get_cookie("hearts_tutor").value)
    return other
