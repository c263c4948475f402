import random

import pytest
from sqlalchemy import update

from tests.api import hint, is_gross, move, new_game, play_hand, worst
from tests.training.helpers import advice_in, game_at, make_mistake, words_on
from tutor.store.database import db
from tutor.store.models import FirstTry
from tutor.study.progress.record import Rounds
from tutor.study.progress.trend import MOST_POINTS, grouped, trend_of
from tutor.web.training_words import trend_sentences

MISSED_THE_JACK = {"concept": "win-the-jack", "best_concept": "win-the-jack", "grade": "blunder"}


def headline(losses):
    return trend_sentences(Rounds(len(losses), losses=losses, own_losses=losses))[0]


def losses(rng, count, mean):
    return [rng.expovariate(1 / mean) for _ in range(count)]


def test_a_few_rounds_are_no_trend_however_steep():
    assert headline([30.0] * 9 + [0.0] * 10) == "Too early to see a trend."


def test_a_real_change_is_named_either_way():
    rng = random.Random(1)
    high, low = losses(rng, 50, 9), losses(rng, 50, 3)
    assert headline(high + low) == "You are getting better."
    assert headline(low + high) == "You have been giving away more lately."
    assert headline(high + high) == "No clear change so far."


def test_steady_play_is_seldom_called_a_trend():
    rng = random.Random(2)
    assert sum(trend_of(losses(rng, 40, 6)).is_clear for _ in range(500)) <= 15


@pytest.mark.parametrize("count", [1, 30, 31, 61, 4999, 20001])
def test_a_chart_holds_every_round_once_in_few_points(count):
    groups = grouped(range(count))
    assert len(groups) <= MOST_POINTS
    assert [n for first, last, _ in groups for n in range(first, last + 1)] == [
        *range(1, count + 1)
    ]
    assert all(mean == (first + last) / 2 - 1 for first, last, mean in groups)


def test_a_visitor_is_shown_where_to_start_and_no_empty_figures(client):
    words = words_on(client, "/progress")
    assert "Play 3 rounds with no more than 2 hints each" in words
    assert "First: Tricks and ranks" in words and "Rounds played" not in words


def test_a_round_is_charted_with_the_losses_of_its_review(client):
    game = play_hand(client, new_game(client))
    decisions = client.get(f"/api/games/{game['id']}/hands/1/review").json["decisions"]
    loss = sum(decision["verdict"]["loss"] for decision in decisions)
    words = words_on(client, "/progress")
    assert f"Round Points 1 {round(loss, 1):g} " in words
    assert "Too early to see a trend." in words


def test_rounds_judged_by_the_score_are_not_mixed_with_points(client, services):
    game = new_game(client, rules={"target": 25})
    game = play_hand(client, game, lambda game: worst(services, game).cards)
    decisions = client.get(f"/api/games/{game['id']}/hands/1/review").json["decisions"]
    mistakes = [d["verdict"] for d in decisions if d["verdict"]["teachable"]]
    assert mistakes and all(verdict["for_score"] for verdict in mistakes)
    words = words_on(client, "/progress")
    assert "Left out: 1 round" in words
    assert "round by round" not in words
    assert "None to name yet" in words


def test_a_finished_game_is_counted_under_its_level(client):
    game = play_hand(client, new_game(client, rules={"target": 25}, level="casual"))
    while game["phase"] != "game_over":
        path = f"/api/games/{game['id']}/next"
        game = play_hand(client, client.post(path, json={"version": game["version"]}).json)
    assert f"Casual {int('S' in game['winners'])} of 1" in words_on(client, "/progress")


def test_following_hints_is_neither_mastery_nor_a_trend(client):
    play_hand(client, new_game(client), lambda game: hint(client, game)["options"][0]["cards"])
    words = words_on(client, "/progress")
    assert "1 round played mostly with hints" in words
    assert "After 20 more rounds" in words
    assert "Chances taken" not in words


def test_the_costliest_habit_links_to_its_lesson_and_its_drill(client, services):
    _, small = make_mistake(client, services, wanted=lambda v: is_gross(v) and v.loss < 5.5)
    _, large = make_mistake(
        client, services, wanted=lambda v: v.teachable and v.loss > 6 and v.concept != small.concept
    )
    habit = client.get("/progress").text.split('id="habit"')[1].split("</section>")[0]
    assert large.concept_name in habit and "too few to be sure" in habit
    assert f'href="/lessons/{large.lesson}"' in habit
    assert f'href="/train/puzzles?theme={large.concept}"' in habit


def test_a_chance_counts_once_by_its_first_try(client, services):
    def counts(words, name):
        taken, _, met = words.split("Mastery of each idea")[1].split(name)[1].split()[:3]
        return int(taken), int(met)

    game, verdict = game_at(client, services)
    best = advice_in(services, game).best
    move(client, game, verdict.cards, guard=True)
    taken, met = counts(words_on(client, "/progress"), best.concept_name)
    assert met == taken + 1
    move(client, game, best.cards)
    assert counts(words_on(client, "/progress"), best.concept_name) == (taken, met)


def test_ideas_about_the_jack_show_only_once_met_and_never_lead_to_a_puzzle(client):
    play_hand(client, new_game(client))
    assert "jack" not in words_on(client, "/train").lower()
    assert "jack" not in words_on(client, "/progress").lower()
    with client.application.app_context():
        db.session.execute(update(FirstTry).values(**MISSED_THE_JACK))
        db.session.commit()
    page = client.get("/progress").text
    assert "Win the jack" in page and "theme=win-the-jack" not in page
    assert "Win the jack" not in words_on(client, "/train")
    assert client.get("/train/puzzles?theme=win-the-jack").status_code == 404
