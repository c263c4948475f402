"""Practice hands: the deal, the moment and the goal."""

import random
from functools import lru_cache, partial

import pytest

from tests.api import accepted, hint, move, play_hand, reload, send
from tutor.advisor.budget import QUICK
from tutor.coach.coach import Coach
from tutor.course.catalogue import site_course
from tutor.course.parsing import read_lesson
from tutor.course.practice_deals import deal_practice
from tutor.course.source import Fault
from tutor.game.hand import Hand
from tutor.game.levels import Terms
from tutor.game.seated import turned
from tutor.game.view_parsing import parse_view
from tutor.game.words import card_name
from tutor.lab.bot_hands import played_by_bots
from tutor.paths import resource_folder

LESSONS = site_course().lessons
ADVISE = lru_cache(Coach(QUICK).advise)
DUCKING = LESSONS["ducking"].practice


def test_the_pass_is_already_made_unless_it_is_the_lesson(services):
    rng = random.Random(2)
    hands = [deal_practice(DUCKING, rng, ADVISE).hand for _ in range(4)]
    assert len({hand.deal for hand in hands}) == 4
    assert all(not hand.is_passing and hand.turn == "S" for hand in hands)
    passing = LESSONS["passing-high-spades"].practice
    assert deal_practice(passing, rng, ADVISE).hand.view("S").is_passing


def test_a_turned_hand_is_the_same_legal_hand(services):
    played = played_by_bots(deal_practice(DUCKING, random.Random(3), ADVISE).hand, {})
    moved = turned(played, 1)
    replayed = Hand(moved.deal, moved.direction, passes=moved.passes)
    for seat, card in moved.plays:
        replayed = replayed.after(seat, [card])
    assert replayed.taken["E"] == played.taken["N"]


def play_practice(client, services, slug):
    """Plays the coach's moves without asking for a hint. Gives the notes shown, and the end."""
    url = "/api" + client.post(f"/api/lessons/{slug}/practice").json["url"]
    game, notes = client.get(url).json, []
    while game["legal"]:
        notes += [game["side"]["note"]] if "note" in game["side"] else []
        advice = services.analyst.assess(
            parse_view(game["view"]), Terms(game["moon_limit"], game["opponents"])
        )
        game = move(client, game, list(advice.best.cards))
    return notes, game


def test_the_moment_is_pointed_out_only_the_first_time(client, services):
    slug = "passing-high-spades"
    notes, game = play_practice(client, services, slug)
    assert notes == [LESSONS[slug].practice.moment]
    assert game["side"]["result"]["met"] is True
    assert client.get(f"/api/games/{game['id']}/hands/1/review").status_code == 200
    assert "Goal met" in client.get("/lessons").text
    assert play_practice(client, services, slug)[0] == []


@pytest.mark.parametrize("slug", ["blocking-a-moon", "exit-cards"])
def test_the_site_plays_the_hand_as_rehearsed_so_its_moment_comes(client, services, slug):
    services.rng.seed(5)
    advise = partial(ADVISE, moon_limit=True)
    deal = deal_practice(LESSONS[slug].practice, random.Random(5), advise)
    last = list(deal.turns(lambda view: advise(view).move))[-1]
    notes, game = play_practice(client, services, slug)
    assert parse_view(game["view"]).plays[: len(last.plays)] == last.plays
    assert notes == [LESSONS[slug].practice.moment]
    assert game["side"]["result"]["met"] is True


def at_the_moment(client, slug):
    game = reload(client, accepted(client.post(f"/api/lessons/{slug}/practice")))
    while "note" not in game["side"]:
        game = move(client, game, game["legal"][:1])
    return game


def test_the_first_try_counts_after_an_undo_and_the_result_survives_a_reload(client):
    game = at_the_moment(client, "blocking-a-moon")
    turn, options = parse_view(game["view"]).turn_number, hint(client, game)["options"]
    assert 1 < game["side"]["joined_at"] <= turn
    (block,), (slip,) = options[0]["cards"], options[-1]["cards"]
    game = accepted(send(client, move(client, game, [slip]), "undo"))
    assert "note" in game["side"]
    game = play_hand(client, move(client, game, [block]))
    result = game["side"]["result"]
    assert (result["met"], result["turn"], game["moon"]) == (False, turn, None)
    assert f"On trick {turn} you first chose the {card_name(slip)}" in result["text"]
    assert "the first try counts" in result["text"]
    assert reload(client, game)["side"]["result"] == result
    assert "Goal met" not in client.get("/lessons").text


def test_a_goal_met_with_a_hint_says_so(client):
    game = at_the_moment(client, "guards")
    game = play_hand(client, move(client, game, hint(client, game)["options"][0]["cards"]))
    result = game["side"]["result"]
    assert (result["met"], result["turn"]) == (True, 0) and "some help" in result["text"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('rule = "highest-loser"', 'rule = "duck"', '"rule" must be'),
        ('rule = "highest-loser"', 'rule = "big-spades"', "needs passing = true"),
        ('concepts = ["duck", "highest-loser"]', "", 'needs "concepts"'),
    ],
)
def test_a_rule_that_cannot_judge_the_hand_is_a_fault(tmp_path, old, new, fault):
    text = (resource_folder("lessons") / "ducking.md").read_text("utf-8")
    (tmp_path / "mine.md").write_text(text.replace(old, new), "utf-8")
    with pytest.raises(Fault, match=fault):
        read_lesson(tmp_path / "mine.md")


def test_the_lesson_on_blocking_gives_a_bot_its_plan():
    assert LESSONS["blocking-a-moon"].practice.plans in ({seat: "shoot"} for seat in "WNE")
