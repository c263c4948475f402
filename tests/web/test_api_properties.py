"""Seeded runs of legal and illegal requests against the API."""

import random
import re

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.api import accepted, address, first_legal, move, new_game, reload
from tutor.game.cards import DECK
from tutor.game.deal import format_deal, random_deal
from tutor.game.rules import Rules
from tutor.game.seats import SEATS
from tutor.store.settings import Settings

SEEDED = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
WORDS = st.sampled_from([*DECK, "add", "hold", "guided", "expert", "\0", "\ud800", "<b>"])
KEYS = st.sampled_from([*Rules().to_json(), *Settings().to_json(), "deal", "direction", "\ud800"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)
FIELDS = {"cards": JUNK | st.lists(WORDS, max_size=3), "guard": JUNK, "choice": JUNK, "turn": JUNK}
BODIES = st.fixed_dictionaries({}, optional=FIELDS | {"version": JUNK})
ACTIONS = st.sampled_from(["moves", "moves", "moon", "next", "undo", "finish"])
STEPS = st.lists(st.none() | st.tuples(ACTIONS, BODIES), min_size=20, max_size=50)


def is_clear(response):
    return 400 <= response.status_code < 500 and response.json["error"].keys() == {
        "code",
        "message",
    }


@settings(SEEDED, max_examples=6)
@given(STEPS)
def test_no_request_breaks_a_game_or_reaches_another_learners(client, new_client, steps):
    game, stranger = new_game(client), new_client()
    for step in steps:
        legal = ("moves", {"cards": first_legal(game)}) if game["legal"] else ("next", {})
        action, body = step or legal
        path, body = f"/api/games/{game['id']}/{action}", {"version": game["version"]} | body
        assert stranger.post(path, json=body).status_code == 404
        response = client.post(path, json=body)
        before, game = game, reload(client, game)
        if response.status_code == 200:
            assert game["version"] == before["version"] + (not response.json.get("held"))
        else:
            assert is_clear(response) and game == before


@settings(SEEDED, max_examples=100)
@given(st.sampled_from(["/api/games", "/api/settings"]), JUNK | st.dictionaries(KEYS, JUNK))
def test_any_new_game_or_setting_is_taken_or_clearly_refused(client, path, body):
    response = client.post(path, json=body)
    assert response.status_code in (200, 201) or is_clear(response)


def test_no_odd_value_in_any_address_is_a_server_error(app, client):
    game = new_game(client)
    for rule in app.url_map.iter_rules():
        for odd in ("%00", "9" * 30, "%F0%9F%82%A1", "0"):
            path = address(rule, odd, game["id"])
            send = client.get if "GET" in rule.methods else client.post
            with send(f"{path}?tried={odd}&version={odd}&page={odd}") as response:
                assert response.status_code < 500 or path == "/healthz", path


def test_nothing_sent_depends_on_a_hidden_card(client):
    """Two deals that differ only in the others' hands look the same, hint and all."""
    for seed in range(3):
        north, east, south, west = random_deal(random.Random(seed))
        answers = []
        for deal in ((north, east, south, west), (west, north, south, east)):
            game = new_game(client, deal=format_deal(deal))
            advice = accepted(client.get(f"/api/games/{game['id']}/hint"))
            page = client.get(f"/games/{game['id']}").text.replace(game["id"], "")
            answers.append((game | {"id": None}, advice, page))
        assert answers[0] == answers[1]


def test_in_play_only_the_tracker_and_the_coach_name_an_unseen_card(client):
    """Those two are made from the view alone."""
    game = new_game(client)
    while game["legal"]:
        view = game["view"]
        seen = {*view["hand"], *view["passed"], *(card for _, card in view["plays"])}
        rest = {k: v for k, v in game.items() if k not in ("id", "tracker", "verdict", "last_move")}
        assert set(re.findall("'([2-9TJQKA][CDHS])'", str(rest))) <= seen
        assert not re.search("seed|[NESW]:[2-9TJQKA.]{16}", str(game))
        game = move(client, game, first_legal(game))
    assert game["scores"].keys() == set(SEATS)
