"""The expert unit says of each idea what the simulation found."""

import random

import pytest

from tests.api import accepted, reload
from tests.course.test_checking import faults_of, shipped
from tutor.coach.coach import Coach
from tutor.coach.situation import Situation
from tutor.course.catalogue import site_course
from tutor.course.expert_choices import Choice, strip
from tutor.course.figures import Gain, shipped_gains
from tutor.course.lesson import EXPERT_UNIT
from tutor.course.lines import after_card
from tutor.course.markup import marked
from tutor.lab.expert_ideas import IDEAS
from tutor.lab.lesson_gains import points_saved
from tutor.store.database import db
from tutor.store.models import Game

COURSE = site_course()
SAID = {
    "big-spade-blind": "loses",
    "big-spade-on-a-clue": "level",
    "sure-loser": "gains",
    "strip-first": "gains",
    "strip-under-the-queen": "loses",
    "win-then-exit": "gains",
    "wait-with-a-stopper": "gains",
    "duck-the-queen": "gains",
    "hearts-first": "gains",
    "hide-the-hearts": "level",
    "false-card": "loses",
    "duck-beginners": "gains",
    "shoot-at-beginners": "gains",
    "shoot-at-good-players": "gains",
}


def test_the_gains_are_as_the_lessons_describe_them():
    gains = shipped_gains()
    assert {name: gain.outcome for name, gain in gains.items()} == SAID
    assert list(gains) == list(IDEAS)
    weak, good = gains["shoot-at-beginners"], gains["shoot-at-good-players"]
    assert weak.points - weak.error > good.points + good.error


def test_every_expert_lesson_prints_what_its_idea_gains(client):
    for lesson in COURSE.in_unit(EXPERT_UNIT)[:-1]:
        gains = [block for step in lesson.steps for block in step.blocks if isinstance(block, Gain)]
        page = client.get(f"/lessons/{lesson.slug}").text
        assert gains, lesson.slug
        for gain in gains:
            verb = {"gains": "saved", "loses": "cost"}.get(gain.outcome)
            assert (f"{verb} about {abs(gain.points):.1f}" if verb else "no clear diff") in page


@pytest.mark.parametrize(
    ("name", "slug", "exercise", "choice"),
    [
        ("big-spade-on-a-clue", "placing-cards", "spared", ("KS", "4S")),
        ("big-spade-on-a-clue", "placing-cards", "by-elimination", None),
        ("big-spade-blind", "placing-cards", "by-elimination", ("AS", "2S")),
        ("strip-first", "throwing-in", "which-winner", ("4C", "JS")),
        ("strip-first", "throwing-in", "queen-about", None),
        ("strip-under-the-queen", "throwing-in", "queen-about", ("9D", "3H")),
        ("win-then-exit", "last-four-tricks", "win-now", ("KS", "3S")),
        ("win-then-exit", "last-four-tricks", "never-led", None),
        ("wait-with-a-stopper", "who-pays", "not-yet", ("8H", "QH")),
        ("duck-the-queen", "who-pays", "not-yet", None),
        ("hearts-first", "hiding-a-moon", "hearts-first", ("AH", "4D")),
        ("false-card", "hiding-a-moon", "false-card", ("3H", "6H")),
    ],
)
def test_the_rule_that_is_measured_is_the_one_that_is_taught(name, slug, exercise, choice):
    view = COURSE.lessons[slug].exercises[exercise].position.view
    assert IDEAS[name].choice(Situation(view)) == choice


@pytest.mark.parametrize(
    ("slug", "name"),
    [("throwing-in", "strip"), ("throwing-in", "which-winner"), ("like-an-expert", "b")],
)
def test_the_exit_that_a_reply_promises_is_sound_when_its_turn_comes(slug, name):
    exercise = (COURSE.lessons | COURSE.tests)[slug].exercises[name]
    winner, exit_card = strip(Situation(exercise.position.view), is_queen_out=False)
    assert exit_card in marked(exercise.right).cards
    view = after_card(exercise, exercise.position.hand, winner).view("S")
    assert Coach().advise(view).verdict((exit_card,)).is_surely_sound


def test_a_gain_is_counted_in_points_on_the_real_deal():
    hand = COURSE.lessons["who-pays"].exercises["west-must"].position.hand
    assert points_saved(hand, IDEAS["duck-the-queen"], Choice("2H", "JH"), random.Random(0)) == 17


@pytest.mark.parametrize(
    ("good", "bad", "problem"),
    [
        ('opponents = "beginner"\n', "", "it is not wrong"),
        ("wrong.AH =", "# ", "Nothing explains the A♥"),
        ('opponents = "beginner"', 'opponents = "children"', '"opponents" must be'),
        ("{{gain duck-beginners}}", "{{gain bluffing}}", "There is no gain"),
    ],
)
def test_an_answer_for_beginners_is_proved_against_beginners(tmp_path, good, bad, problem):
    text = shipped("weak-players").replace(good, bad, 1)
    assert problem in " ".join(faults_of(tmp_path, text))


@pytest.mark.parametrize(
    ("good", "bad", "problem"),
    [
        ('answer = "3C"', 'answer = "3D"', "gives 3C, not just 3D"),
        ("cards-each 3", "cards-each 5", "gives 10, not just 17"),
        ("cards-each 3", "cards-each 7", "Use 3 or 5"),
        ('hand = "2D"', 'hand = "2D 2D"', "different cards"),
    ],
)
def test_answers_for_three_or_five_are_worked_out_from_the_pack(tmp_path, good, bad, problem):
    text = shipped("three-or-five").replace(good, bad, 1)
    assert problem in " ".join(faults_of(tmp_path, text))


def test_the_practice_hand_against_weak_players_has_beginners_and_allows_a_moon(client):
    game = reload(client, accepted(client.post("/api/lessons/weak-players/practice")))
    assert game["level"] == "beginner"
    with client.application.app_context():
        assert db.session.get(Game, game["id"]).moon_limit is False
