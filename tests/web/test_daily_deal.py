"""The deal of the day: the same for all, sealed until its end, and tried once."""

import json
import re
from datetime import date, timedelta

import pytest

from tests.api import (
    accepted,
    first_legal,
    move,
    new_game,
    play_hand,
    refused,
    reload,
    review,
    send,
    start_daily,
    worst,
)
from tests.storage.helpers import row_counts
from tests.training.helpers import words_on
from tutor.advisor.bots import choose_move
from tutor.game.levels import LEVELS
from tutor.game.view_parsing import parse_view
from tutor.play.daily_deal import deal_of
from tutor.play.daily_results import Result
from tutor.web import daily_words
from tutor.web.hosting import Hosting

pytestmark = pytest.mark.usefixtures("set_secret")

OF_THE_COACH = '"(grade|loss|reason|concept|expected|told|chances)"'
DAY = date(2030, 1, 7)


def test_the_cards_follow_from_the_day_and_the_sites_secret():
    deals = [deal_of(DAY + timedelta(days=n), secret) for n in range(20) for secret in "ab"]
    assert len({deal.hand.deal for deal in deals}) == len({deal.origin for deal in deals}) == 40
    assert deals[0] == deal_of(DAY, "a")


def test_everyone_gets_the_same_round_whatever_their_settings(client, new_client, clock):
    other = new_client()
    accepted(other.post("/api/settings", json={"level": "expert", "rules.jack_of_diamonds": True}))
    assert "not your house rules" in words_on(other, "/daily")
    dealt = start_daily(client)["view"]["hand"]
    mine, theirs = (play_hand(each, start_daily(each)) for each in (client, other))
    assert mine["view"] == theirs["view"] and theirs["level"] == "casual"
    clock.advance(days=1)
    assert start_daily(client)["view"]["hand"] != dealt


def test_nothing_of_the_coach_gets_out_before_the_end(app, client, services):
    game = start_daily(client)
    while game["legal"]:
        url = f"/api/games/{game['id']}"
        for sent in (game, reload(client, game)):
            assert not re.search(OF_THE_COACH, json.dumps(sent))
            assert sent["undo"] == [] and sent["moon_warning"] is None
        for question in ("hint", f"hint?tried={game['legal'][0]}", "plan", "read"):
            assert refused(client.get(f"{url}/{question}")) == (422, "no_help")
        assert refused(send(client, game, "undo", turn=1)) == (422, "no_help")
        for closed in ("review", "hindsight"):
            assert refused(client.get(f"{url}/hands/1/{closed}")) == (409, "hand_not_over")
        assert not {"first_tries", "drills"} & row_counts(app).keys()
        game = move(client, game, worst(services, game).cards, guard=True)
        assert not game["held"]
    verdicts = [made["verdict"] for made in review(client, game)]
    assert row_counts(app)["first_tries"] == len(verdicts) and row_counts(app)["drills"]
    cost = sum(verdict["loss"] for verdict in verdicts)
    assert f"Round Points 1 {round(cost, 1):g} " in words_on(client, "/progress")


def test_there_is_one_try_which_may_be_finished_on_a_later_day(app, client, clock):
    game = start_daily(client)
    game = move(client, game, first_legal(game))
    assert start_daily(client) == reload(client, game)
    assert client.get(f"/daily/{game['id']}").location == f"/games/{game['id']}"
    clock.advance(days=1)
    assert "Deal of the day, Monday 7 January" in words_on(client, "/unfinished")
    play_hand(client, game)
    assert "Go to today’s deal" in words_on(client, f"/daily/{game['id']}")
    assert "One round, one try" in words_on(client, "/daily")
    assert refused(send(client, play_hand(client, start_daily(client)), "next"))[0] == 422
    assert client.post("/daily").location == "/daily" and row_counts(app)["games"] == 2


def test_a_result_is_only_for_its_learner_and_only_for_a_daily_deal(client, new_client):
    game = play_hand(client, start_daily(client))
    assert new_client().get(f"/daily/{game['id']}").status_code == 404
    assert client.get(f"/daily/{new_game(client)['id']}").status_code == 404


def test_whoever_plays_as_a_bot_would_gets_that_bots_score(app, new_client, budget):
    seed, scores = deal_of(DAY, app.secret_key).opponents.seed, {}
    for level in LEVELS:
        game = play_hand(
            client := new_client(),
            start_daily(client),
            lambda game, level=level: choose_move(parse_view(game["view"]), level, seed, budget),
        )
        scores[level] = game["hand_scores"]["S"]
    words = words_on(client, "/daily")
    assert len(set(scores.values())) > 1
    assert all(re.search(rf"{level.title()} bot {n}\b", words) for level, n in scores.items())
    place = 1 + sum(score < scores["expert"] for score in scores.values())
    assert f"You are in place {place} of 4" in words
    waiting = new_client()
    start_daily(waiting)
    assert not re.search("bot \\d|in place", words_on(waiting, "/daily"))
    assert " of 4 " in words_on(client, "/daily")


def test_only_a_hosted_site_speaks_of_others_before_there_are_any(make_app, storage):
    for host, is_said in (("127.0.0.1", False), ("0.0.0.0", True)):
        client = make_app(storage, Hosting(host)).test_client()
        client.application.secret_key = host
        play_hand(client, start_daily(client))
        assert ("first here to finish" in words_on(client, "/daily")) == is_said


def test_neither_the_round_nor_its_replay_is_shared_until_the_day_is_over(client, clock):
    game = play_hand(client, start_daily(client))
    url = accepted(client.post(f"/api/games/{game['id']}/hands/1/replay", json={"turn": 12}))["url"]
    replay = play_hand(client, accepted(client.get("/api" + url)))
    for is_shared in (False, True):
        for played in (game, replay):
            page = client.get(played["review_url"]).text
            offers = [offer in page for offer in ("data-share", "/deals/", 'id="hand-text"')]
            assert offers == [is_shared] * 3
        clock.advance(days=1)


@pytest.mark.parametrize(
    ("mine", "said"),
    [
        (Result(0, True), "You beat every bot."),
        (Result(0, False), "You beat the beginner, casual and strong bots, and matched the expert"),
        (Result(13, False), "You matched the beginner and strong bots."),
        (Result(14, False), "The bots did better"),
    ],
)
def test_the_result_is_worded_as_it_was(mine, said):
    bots = {level: Result(n, False) for level, n in zip(LEVELS, (13, 4, 13, 0), strict=True)}
    assert daily_words.beside_bots(mine, bots).startswith(said)
