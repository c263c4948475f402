"""Starting, playing and scoring a game through the HTTP API."""

import pytest

from tests.api import (
    accepted,
    first_legal,
    hint,
    move,
    new_game,
    one_suit_each,
    play_hand,
    refused,
    reload,
    review,
    send,
)

DEAL = "N:AK3.QT9.J87.6543 QJ2.AK8.T96.T872 T98.J76.AKQ5.AKQ 7654.5432.432.J9"
SOUTH_HAS_THE_TWO = "S:QJ2.AK8.T96.T872 T98.J76.AKQ5.AKQ 7654.5432.432.J9 AK3.QT9.J87.6543"


def test_a_new_game_waits_for_the_pass_against_beginners(client):
    response = client.post("/api/games", json={})
    game = response.json
    assert response.status_code == 201
    assert (game["phase"], game["hand_number"], game["level"]) == ("pass", 1, "beginner")
    assert game["legal"] == game["view"]["hand"] and len(game["legal"]) == 13
    assert game["scores"] == {"N": 0, "E": 0, "S": 0, "W": 0}


def test_a_hold_hand_has_no_pass_and_east_leads_the_two(client):
    game = new_game(client, deal=DEAL, direction="hold")
    assert (game["phase"], game["view"]["plays"]) == ("play", [["E", "2C"]])


def test_west_leads_the_two_that_south_passed_left(client):
    game = move(client, new_game(client, deal=SOUTH_HAS_THE_TWO), ["2C", "AH", "KH"])
    assert game["view"]["plays"][0] == ["W", "2C"]
    assert len(game["view"]["received"]) == 3


@pytest.mark.parametrize(
    ("direction", "cards", "status", "code"),
    [
        ("left", ["KD", "KD", "KD"], 422, "pass_three_cards"),
        ("left", ["KD", "AD"], 422, "pass_three_cards"),
        ("left", ["KD", "AD", "QD", "5D"], 422, "pass_three_cards"),
        ("hold", ["2C"], 422, "not_in_hand"),
        ("hold", ["AD"], 422, "follow_suit"),
        ("hold", ["1X"], 400, "unknown_card"),
        ("hold", "AC", 400, "bad_request"),
    ],
)
def test_a_refused_move_changes_nothing(client, direction, cards, status, code):
    game = new_game(client, deal=DEAL, direction=direction)
    assert refused(send(client, game, "moves", cards=cards)) == (status, code)
    assert reload(client, game) == game


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"level": "wizard"}, "unknown_level"),
        ({"rules": {"target": 5}}, "bad_rules"),
        ({"deal": DEAL.replace("AK3", "AK2")}, "bad_deal"),
        ({"direction": "up"}, "unknown_direction"),
        ({"levle": "expert"}, "bad_request"),
    ],
)
def test_a_bad_new_game_is_refused_with_its_cause(client, body, code):
    assert refused(client.post("/api/games", json=body)) == (400, code)


def test_the_second_of_two_clicks_never_lands_on_the_next_trick(client):
    game = new_game(client, deal=DEAL, direction="hold")
    played = move(client, game, ["AC"])
    assert refused(send(client, game, "moves", cards=["KC"])) == (409, "stale_version")
    assert reload(client, game)["view"] == played["view"]


@pytest.mark.parametrize("action", ["moves", "moon", "next", "undo", "finish"])
def test_the_version_is_checked_before_the_phase_and_the_cards(client, action):
    game = new_game(client) | {"version": 99}
    assert refused(send(client, game, action, cards=["??"])) == (409, "stale_version")


def test_another_learners_game_does_not_exist(client, new_client):
    game, other = new_game(client), new_client()
    new_game(other)
    for path in ("", "/hint", "/hands/1/review"):
        assert refused(other.get(f"/api/games/{game['id']}{path}")) == (404, "not_found")
    assert refused(send(other, game, "moves", cards=first_legal(game))) == (404, "not_found")


def test_hint_feedback_and_review_agree(client):
    game, said = new_game(client), []
    assert client.get(f"/api/games/{game['id']}/hands/1/review").status_code == 409
    while game["legal"]:
        cards, view = first_legal(game), game["view"]
        asked = hint(client, game, tried=",".join(cards))
        game = move(client, game, cards)
        assert game["verdict"] == asked["verdict"] == reload(client, game)["last_move"]["verdict"]
        said.append(
            {"view": view, "cards": cards, "verdict": game["verdict"], "options": asked["options"]}
        )
    assert review(client, game) == said
    assert len(said) == 14 and said[-1]["verdict"]["grade"] == "forced"
    assert client.get(f"/api/games/{game['id']}/hands/2/review").status_code == 404
    assert refused(client.get(f"/api/games/{game['id']}/hint")) == (422, "not_your_turn")


def test_a_game_runs_to_its_target_and_then_stops(client):
    game, directions = play_hand(client, new_game(client, rules={"target": 40})), ["left"]
    while game["phase"] == "hand_over":
        assert max(game["scores"].values()) < 40
        game = accepted(send(client, game, "next"))
        assert game["view"]["scores"] == game["scores"]
        directions.append(game["view"]["direction"])
        game = play_hand(client, game)
    scores = game["scores"]
    assert directions[:2] == ["left", "right"] and max(scores.values()) >= 40
    assert set(game["winners"]) == {seat for seat in scores if scores[seat] == min(scores.values())}
    assert [line["direction"] for line in game["score_sheet"]] == directions
    assert game["score_sheet"][-1]["totals"] == scores
    assert refused(send(client, game, "next")) == (422, "wrong_phase")


def test_a_win_offers_the_next_level(client):
    start = new_game(client, deal=one_suit_each("S"), direction="hold", rules={"target": 25})
    game = play_hand(client, start)
    assert (game["phase"], game["winners"], game["next_level"]) == ("game_over", ["S"], "casual")


def test_the_learner_scores_their_own_moon_once(client):
    start = new_game(client, deal=one_suit_each("S"), direction="hold", rules={"moon": "choose"})
    game = play_hand(client, start)
    assert game["phase"] == "moon_choice" and game["suggested_choice"] in ("add", "subtract")
    assert refused(send(client, game, "next")) == (422, "wrong_phase")
    assert refused(send(client, game, "moon", choice="both")) == (400, "bad_choice")
    game = accepted(send(client, game, "moon", choice="subtract"))
    assert refused(send(client, game, "moon", choice="add")) == (422, "wrong_phase")
    assert reload(client, game)["scores"] == {"N": 0, "E": 0, "S": -26, "W": 0}
    assert len(review(client, game)) == 13


def test_a_bot_scores_its_own_moon(client):
    start = new_game(client, deal=one_suit_each("E"), direction="hold", rules={"moon": "choose"})
    game = play_hand(client, start)
    assert game["phase"] == "hand_over" and game["scores"]["S"] - game["scores"]["E"] == 26
    assert game["moon"]["message"].startswith("East shot the moon!")


def test_a_hand_with_points_left_cannot_be_finished_early(client):
    assert refused(send(client, new_game(client), "finish")) == (422, "wrong_phase")


def test_settings_apply_from_the_next_game(client):
    game = new_game(client)
    accepted(client.post("/api/settings", json={"level": "casual", "rules": {"target": 50}}))
    assert refused(client.post("/api/settings", json={"sound": 1})) == (400, "unknown_sound")
    assert reload(client, game) == game
    after = new_game(client)
    assert (after["level"], after["rules"]["target"]) == ("casual", 50)
    assert client.get("/api/settings").json["sound"] is False


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_a_seed_settles_the_replies_of_the_first_hand_and_no_later_deal(client, level):
    def played(seed):
        return play_hand(client, new_game(client, deal=DEAL, level=level, seed=seed))

    first, again, other = played(0), played(0), played(999_999_999)
    assert first["view"] == again["view"] != other["view"]
    hands = [accepted(send(client, game, "next"))["view"]["hand"] for game in (first, again)]
    assert hands[0] != hands[1]


@pytest.mark.parametrize("seed", [-1, 10**9, 1.5, "7", True, []])
def test_a_seed_that_is_no_whole_number_in_range_is_refused(client, seed):
    response = client.post("/api/games", json={"seed": seed})
    assert refused(response) == (400, "bad_request")
    assert "a whole number from 0 to 999,999,999" in response.json["error"]["message"]
