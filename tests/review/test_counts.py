"""The review, the summary, past rounds and progress count choices and their cost in one way."""

import re

import pytest

from tests.api import (
    accepted,
    finish_lessons,
    first_legal,
    hint,
    move,
    new_game,
    play_hand,
    send,
    worst,
)
from tests.api import review as decisions_of
from tests.review.test_pages import steps_of
from tutor.course.catalogue import site_course


@pytest.fixture(autouse=True)
def scholar(client):
    """Hears every figure, and is excused nothing."""
    finish_lessons(client, *site_course().lessons)


def words(client, page):
    return " ".join(re.sub("<[^>]*>", " ", client.get(page).text).replace("−", "-").split())


def careless_hand(client, services, game):
    """Tries the worst move each time. Gives the game, and the verdict on each first choice."""
    first_tries = []
    while game["legal"] and not game["can_finish"]:
        after = move(client, game, worst(services, game).cards, guard="guided")
        first_tries.append(after["verdict"])
        game = move(client, game, first_legal(game)) if after["held"] else after
    if game["can_finish"]:
        game = accepted(send(client, game, "finish"))
    return game, [verdict for verdict in first_tries if verdict["grade"] != "forced"]


def said_of(choices):
    sound = sum(verdict["grade"] in ("best", "good") for verdict in choices)
    return f"You had {len(choices)} choices to make, and got {sound} right at the first try."


def test_a_round_with_stopped_mistakes_costs_the_same_everywhere(client, services):
    game, choices = careless_hand(client, services, new_game(client))
    cost, review = sum(verdict["loss"] for verdict in choices), words(client, game["review_url"])
    assert game["stops_left"] < 3 and said_of(choices) in review
    assert f"your choices cost {cost:.1f} points" in review
    assert f"1 {cost:.1f}".removesuffix(".0") in words(client, "/progress")
    start, first, again, chance, result = (
        float(re.search(rf"{row}[^\d+-]*(?:6\.5\. )?([+-]?[\d.]+)", review)[1])
        for row in (
            "The deal What",
            "Your choices What",
            "Thinking again",
            "Chance How",
            "The result",
        )
    )
    forgone = float((re.findall(r"in no grade\. ?([+\d.]+)", review) or [0])[0])
    assert first == round(cost, 1) and start + first + again + forgone + chance == pytest.approx(
        result
    )
    kept = [step["mark"]["cost"] for step in steps_of(client.get(game["review_url"]))[::2]]
    assert first + again == pytest.approx(sum(kept), abs=0.05 * len(choices))
    mistakes = sum(verdict["grade"] in ("mistake", "blunder") for verdict in choices)
    assert re.search(rf"Round 1 left \S+ (moon )?{mistakes} ", words(client, "/games"))


def test_late_rounds_are_counted_but_add_nothing_in_other_units(client, services):
    game, choices = careless_hand(client, services, new_game(client, rules={"target": 45}))
    while game["phase"] != "game_over":
        game, more = careless_hand(client, services, accepted(send(client, game, "next")))
        choices += more
    review, summary = (
        words(client, url) for url in (game["review_url"], f"/games/{game['id']}/summary")
    )
    late = [verdict for verdict in choices if verdict["for_score"]]
    assert late and "do not add up to points" in review
    assert "Where your points came from" not in review and "luck was against" not in review
    cost = sum(verdict["loss"] for verdict in choices if not verdict["for_score"])
    assert said_of(choices) in summary
    assert f"Your choices cost {cost:.1f} points. That leaves out {len(late)} late" in summary


def test_after_a_long_undo_each_choice_is_of_the_position_that_stands(client):
    game = new_game(client)
    for _ in range(9):
        game = move(client, game, first_legal(game))
    game = accepted(send(client, game, "undo", turn=0))
    game = move(client, game, game["legal"][-3:])
    hint(client, game := play_on_to_a_choice(client, game))
    game = play_hand(client, game, lambda game: game["legal"][-1:])
    plays = [made["verdict"] for made in decisions_of(client, game)[1:]]
    page = words(client, game["review_url"])
    assert client.get(game["review_url"]).text.count("Your first try") == 1
    assert "You had a hint for 1 of" in page
    assert f"You had {1 + sum(verdict['grade'] != 'forced' for verdict in plays)} choices" in page


def play_on_to_a_choice(client, game):
    while len(game["legal"]) == 1:
        game = move(client, game, game["legal"])
    return game
