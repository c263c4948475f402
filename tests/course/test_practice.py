"""Practice hands: the deal, the moment and the goal."""

import random
from functools import lru_cache, partial

import pytest

from tests.api import move
from tutor.advisor.budget import QUICK
from tutor.advisor.grades import Grade
from tutor.coach.coach import Coach
from tutor.course.catalogue import shipped_course
from tutor.course.practice import PracticeTry, judge_practice
from tutor.course.practice_deals import deal_practice
from tutor.game.hand import Hand
from tutor.game.levels import Terms
from tutor.game.seated import turned
from tutor.game.view_parsing import parse_view
from tutor.lab.bot_hands import played_by_bots

LESSONS = shipped_course().lessons
ADVISE = lru_cache(Coach(QUICK).advise)
DUCKING = LESSONS["ducking"].practice


def decided(grade, concept="duck", best="duck", helped=False):
    return PracticeTry(4, "KD", Grade(grade), concept, best, helped)


@pytest.mark.parametrize(
    ("decisions", "met", "words"),
    [
        ([decided("best")], True, "Goal met"),
        ([decided("good", helped=True)], True, "some help"),
        ([decided("best"), decided("blunder", "safe-lead", "safe-lead")], True, "Goal met"),
        ([decided("inaccuracy", "general")], True, "Goal met"),
        ([decided("best"), decided("inaccuracy")], False, "on trick 4, where you chose the K♦"),
        ([decided("mistake", "general")], False, "Goal missed"),
        ([decided("best", "level", "level")], None, "never came"),
    ],
)
def test_only_decisions_about_the_idea_decide_the_goal(decisions, met, words):
    outcome = judge_practice(DUCKING, decisions)
    assert outcome.met is met
    assert words in outcome.text


def test_the_pass_is_already_made_unless_it_is_the_lesson(services):
    rng = random.Random(2)
    hands = [deal_practice(DUCKING, rng, ADVISE).hand for _ in range(4)]
    assert len({hand.deal for hand in hands}) == 4
    assert all(not hand.is_passing and len(hand.held("S")) == 13 for hand in hands)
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
    *_, last = deal.turns(lambda view: advise(view).move)
    notes, game = play_practice(client, services, slug)
    assert parse_view(game["view"]).plays[: len(last.plays)] == last.plays
    assert notes == [LESSONS[slug].practice.moment]
    assert game["side"]["result"]["met"] is True


def test_the_lesson_on_blocking_gives_a_bot_its_plan():
    assert LESSONS["blocking-a-moon"].practice.plans in ({seat: "shoot"} for seat in "WNE")
