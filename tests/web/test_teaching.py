"""The voice, what a learner has met, the stop that asks, memory, the plan and the warning."""

import pytest
from sqlalchemy import event, update

from tests.api import (
    BARE_SPADES,
    LOW_PASSES,
    accepted,
    finish_lessons,
    first_legal,
    hint,
    move,
    new_game,
    one_suit_each,
    play_hand,
    refused,
    reload,
    send,
)
from tests.storage.helpers import export, lines_of, load
from tests.training.helpers import advice_in, game_at, words_on
from tutor.coach.pupil import NEWCOMER, Voice
from tutor.course.catalogue import site_course
from tutor.lab.benchmarks import newcomer
from tutor.shared_work import SharedWork
from tutor.store.database import db
from tutor.store.models import FirstTry, Learner
from tutor.study.drills import all_drills
from tutor.study.lessons import save_attempt
from tutor.study.progress.mastery import costliest_habit, weak_concepts
from tutor.study.pupils import pupil_of

COURSE = site_course()


def take_test(learner, clock, slug, is_right):
    test = COURSE.tests[slug]
    for name, exercise in test.exercises.items():
        save_attempt(learner, test, name, is_right(exercise), clock())
    return pupil_of(learner)


def stopped(client, cards=LOW_PASSES[0]):
    game = move(client, new_game(client, deal=BARE_SPADES), cards, guard="guided")
    assert game["held"]
    return game


def is_finer_mistake(verdict):
    return verdict.is_mistake and NEWCOMER.excuses(verdict)


@pytest.mark.parametrize(("gap", "voice"), [("the-queen", "plain"), ("the-moon", "full")])
def test_placement_sets_the_voice_and_what_has_been_met(learner, clock, gap, voice):
    assert pupil_of(learner) == pupil_of(None) == NEWCOMER
    pupil = take_test(learner, clock, "placement", lambda e: COURSE.lessons[e.lesson].unit != gap)
    assert pupil.voice == voice and "safe-lead" in pupil.met and "keep-a-stopper" not in pupil.met


@pytest.mark.parametrize("is_passed", [True, False])
def test_a_passed_unit_test_stands_for_its_lessons(learner, clock, is_passed):
    pupil = take_test(learner, clock, "the-moon", lambda _: is_passed)
    assert pupil.voice is Voice.PLAIN and ("keep-a-stopper" in pupil.met) == is_passed


def test_the_voice_follows_the_lessons_unless_it_is_set_and_grades_stay(client, new_client):
    def heard(listener):
        game = move(listener, new_game(listener, deal=BARE_SPADES), LOW_PASSES[0])
        return game["verdict"], game["last_move"]["told"]

    verdict, told = heard(client)
    assert (told["text"], told["more"]["text"]) == (verdict["plain"]["words"], verdict["reason"])
    finish_lessons(scholar := new_client(), *list(COURSE.lessons)[:20])
    again, told = heard(scholar)
    assert (again, told["text"]) == (verdict, verdict["reason"])
    accepted(scholar.post("/api/settings", json={"voice": "plain"}))
    load(elsewhere := new_client(), export(scholar))
    assert heard(elsewhere)[1]["text"] == verdict["plain"]["words"]
    assert refused(client.post("/api/settings", json={"voice": "loud"})) == (400, "unknown_voice")


def test_a_stop_asks_until_the_answer_is_asked_for(client):
    game = stopped(client)
    question = game["stop_told"]
    assert question["asks"] and question["text"] == game["verdict"]["ask"]["words"]
    assert move(client, game, LOW_PASSES[0], guard="guided")["stop_told"] == question
    answered = accepted(send(client, game, "answer"))
    assert answered["stop_told"] == reload(client, game)["stop_told"] == question["more"]
    played = move(client, game, LOW_PASSES[0])
    assert refused(send(client, game, "answer")) == (409, "stale_version")
    assert refused(send(client, played, "answer")) == (422, "wrong_phase")
    undone = accepted(send(client, played, "undo"))
    assert move(client, undone, LOW_PASSES[0], guard="guided")["stop_told"] == question


def test_a_second_miss_brings_the_answer(client):
    game = move(client, stopped(client), LOW_PASSES[1], guard="guided")
    told = reload(client, game)["stop_told"]
    assert game["held"] and not told["asks"] and told["text"] == game["verdict"]["plain"]["words"]


def test_a_slip_from_an_earlier_round_is_named_as_the_same(client):
    assert "same slip" not in stopped(client)["stop_told"]["title"]
    assert "the same slip as in an earlier round" in stopped(client)["stop_told"]["title"]


@pytest.mark.parametrize("is_hinted", [False, True])
def test_an_idea_once_missed_is_praised_when_found_unaided(app, client, services, is_hinted):
    def is_praised(game):
        return "Well done" in move(client, game, best.cards)["last_move"]["told"]["title"]

    game = stopped(client)
    best = advice_in(services, game).best
    with app.app_context():
        db.session.execute(update(FirstTry).values(concept=best.concept))
        db.session.commit()
    assert not is_praised(game)
    game = new_game(client, deal=BARE_SPADES)
    if is_hinted:
        hint(client, game)
    assert is_praised(game) != is_hinted


def test_a_finer_idea_is_offered_and_not_held_against_a_newcomer(app, client, new_client, services):
    game, slip = game_at(client, services, is_finer_mistake)
    game = move(client, game, slip.cards, guard="guided")
    told = game["last_move"]["told"]
    assert not game["held"] and game["verdict"]["grade"] == told["grade"] == "mistake"
    assert (told["tone"], told["lesson"]["slug"]) == ("hint", slip.lesson)
    finish_lessons(client, slip.lesson)
    assert reload(client, game)["last_move"]["told"]["title"] == told["title"]
    game = play_hand(client, game, lambda game: advice_in(services, game).best.cards)
    review = words_on(client, game["review_url"])
    assert "Something new" in review and slip.concept_name in review
    assert "real mistake" not in review and "Try it again" not in review
    with app.app_context():
        learner = db.session.query(Learner).one()
        assert not (all_drills(learner) or costliest_habit(learner) or weak_concepts(learner))
    load(elsewhere := new_client(), export(client))
    assert lines_of(export(elsewhere)) == lines_of(export(client))


def test_once_its_lesson_is_done_the_same_move_is_stopped(client, services):
    game, slip = game_at(client, services, is_finer_mistake)
    finish_lessons(client, slip.lesson)
    assert move(client, game, slip.cards, guard="guided")["held"]


def test_the_plan_comes_once_the_pass_is_in_and_counts_as_help(client):
    game = new_game(client)
    url = f"/api/games/{game['id']}/plan"
    assert refused(client.get(url)) == (422, "wrong_phase")
    game = move(client, game, first_legal(game))
    assert refused(client.get(url, query_string={"version": 1})) == (409, "stale_version")
    steps = accepted(client.get(url))["steps"]
    assert len(steps) == 3 and all(0 < len(step["text"].split()) <= 25 for step in steps)
    (hand,) = (line for line in lines_of(export(client)) if line.get("table") == "hands")
    assert hand["helped_turns"] == 1 << 1
    assert refused(client.get(url.replace(game["id"], "0" * 16))) == (404, "not_found")


def test_a_busy_site_shows_the_game_without_its_moon_warning(client, services, turns):
    game = new_game(client, deal=one_suit_each("E"), direction="hold")
    while not game["moon_warning"]:
        game = move(client, game, first_legal(game))
    warning = game["moon_warning"]
    assert warning["seat"] == "E"
    assert (warning["told"]["more"] or warning["told"])["text"] == warning["message"]
    turns.places = 0
    assert reload(client, game)["moon_warning"] == warning
    services.analyst._searches = SharedWork()
    assert reload(client, game)["moon_warning"] is None


def test_knowing_the_learner_takes_few_queries(app, client):
    game, queries = stopped(client), []
    hint(client, game)
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *asked: queries.append(asked[2]))
    reload(client, game)
    assert sum(query.startswith("SELECT") for query in queries) <= 6


def test_the_newcomer_benchmark_runs(services, monkeypatch, capsys):
    monkeypatch.setattr(newcomer, "Analyst", lambda **_: services.analyst)
    newcomer.run(0.001, 1)
    assert "2 rounds" in capsys.readouterr().out
