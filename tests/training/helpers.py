"""Making mistakes and practising through the HTTP API."""

import random
import re

from tests.api import accepted, is_gross, move, new_game
from tutor.course.puzzles import shipped_puzzles
from tutor.game.deal import format_deal, random_deal
from tutor.game.levels import Terms
from tutor.game.view_parsing import parse_view


def advice_in(services, game):
    """Straight from the coach, so that the move does not count as helped."""
    return services.analyst.assess(
        parse_view(game["view"]), Terms(game["moon_limit"], game["opponents"])
    )


def game_at(client, services, wanted=is_gross, first_seed=0):
    """A game played well up to a turn with such a card. Gives the game and that card's verdict."""
    for seed in range(first_seed, first_seed + 200):
        game = new_game(
            client, deal=format_deal(random_deal(random.Random(seed))), direction="hold"
        )
        while game["phase"] == "play":
            advice = advice_in(services, game)
            if verdict := next(filter(wanted, advice.options), None):
                return game, verdict
            game = move(client, game, advice.best.cards)
    raise AssertionError("No deal has such a move.")


def make_mistake(client, services, **how):
    game, verdict = game_at(client, services, **how)
    move(client, game, verdict.cards)
    return game, verdict


def next_task(client, way="today", **query):
    return accepted(client.get(f"/api/train/{way}", query_string=query))


def puzzle_in(position):
    return shipped_puzzles()[position["task"]["id"]]


def send_answer(client, position, cards, helped=False):
    body = position["task"] | {"cards": cards and list(cards), "helped": helped}
    return client.post("/api/train/answers", json=body)


def answer(client, position, cards, helped=False):
    return accepted(send_answer(client, position, cards, helped))


def solve(client, services, position, helped=False):
    return answer(
        client, position, services.analyst.assess(puzzle_in(position).view).best.cards, helped
    )


def words_on(client, path):
    response = client.get(path)
    assert response.status_code == 200
    return " ".join(re.sub(r"<[^>]+>", " ", response.text).split())
