"""The guard, undo, first tries and the moon limit."""

from dataclasses import replace

import pytest
from sqlalchemy import select

from tests.api import (
    BARE_SPADES,
    LOW_PASSES,
    accepted,
    first_legal,
    hint,
    is_gross,
    move,
    new_game,
    play_hand,
    play_until,
    refused,
    reload,
    review,
    send,
    worst,
)
from tests.positions import states
from tutor.coach.advice import Advice
from tutor.course.lesson import MOON_LESSON
from tutor.errors import Refusal
from tutor.game.cards import PENALTY_CARDS
from tutor.game.legality import legal_cards
from tutor.game.seated import SeatedHand
from tutor.play.deciding import (
    decide_finish,
    decide_move,
    decide_next_hand,
)
from tutor.play.loading import find_game
from tutor.play.reviews import stored_review
from tutor.play.saving import save_change, save_start
from tutor.play.starting import start_game, start_shared
from tutor.store.database import db
from tutor.store.models import FirstTry, LessonProgress
from tutor.study.lessons import has_moon_limit


@pytest.fixture
def first_tries(app):
    def read():
        with app.app_context():
            return db.session.scalars(select(FirstTry).order_by(FirstTry.id)).all()

    return read


@pytest.fixture
def slip(client, services):
    """A position, and a move in it that is a mistake with a named cause."""
    game = play_until(client, lambda game: is_gross(worst(services, game)))
    return game, worst(services, game).cards


def test_a_held_mistake_is_recorded_but_not_played(client, services, slip, first_tries):
    game, cards = slip
    held = move(client, game, cards, guard=True)
    assert held["held"] and held["verdict"]["grade"] in ("mistake", "blunder")
    assert (held["version"], held["view"]) == (game["version"], game["view"])
    better = move(client, held, hint(client, game)["options"][0]["cards"], guard=True)
    assert not better["held"] and better["version"] > game["version"]
    tried = first_tries()[-1]
    assert (tried.move, tried.held, tried.helped) == (cards, True, False)


def test_guided_mode_stops_three_times_a_hand(client):
    game = new_game(client, deal=BARE_SPADES)
    answers = [move(client, game, cards, guard="guided") for cards in LOW_PASSES]
    assert [answer["held"] for answer in answers] == [True, True, True, False]
    assert [answer["stops_left"] for answer in answers] == [2, 1, 0, 0]


def test_guided_mode_lets_an_unexplained_mistake_pass(client, slip, monkeypatch):
    game, cards = slip
    verdict = Advice.verdict
    monkeypatch.setattr(Advice, "verdict", lambda *how: replace(verdict(*how), concept="general"))
    assert not move(client, game, cards, guard="guided")["held"]


def test_without_the_guard_a_mistake_is_played(client, slip):
    game, cards = slip
    assert move(client, game, cards)["last_move"]["cards"] == list(cards)


def test_a_hint_or_a_question_marks_only_that_turn_as_helped(client, first_tries):
    game = new_game(client)
    hint(client, game)
    assert reload(client, game) == game
    game = move(client, game, first_legal(game))
    game = move(client, game, first_legal(game))
    hint(client, game, tried=game["legal"][0])
    move(client, game, first_legal(game))
    assert [tried.helped for tried in first_tries()] == [True, False, True]


def test_why_not_an_illegal_card_gives_the_rule(client):
    game = play_until(client, lambda game: len(game["legal"]) < len(game["view"]["hand"]))
    card = next(card for card in game["view"]["hand"] if card not in game["legal"])
    assert client.get(f"/api/games/{game['id']}/hint?tried={card}").status_code == 422


def test_undo_returns_to_any_decision_and_the_first_try_stays(client, first_tries):
    seen = [new_game(client)]
    for _ in range(6):
        seen.append(move(client, seen[-1], first_legal(seen[-1])))
    game = seen[-1]
    for turn in (4, 1, 0):
        before, game = game, accepted(send(client, game, "undo", turn=turn))
        assert game["view"] == seen[turn]["view"] and game["version"] > before["version"]
    assert refused(send(client, game, "undo")) == (422, "nothing_to_undo")
    game = play_hand(client, move(client, game, game["legal"][-3:]))
    assert review(client, game)[0]["cards"] == seen[0]["legal"][-3:]
    assert len(review(client, game)) == len(first_tries()) == 14
    assert list(first_tries()[0].move) == seen[0]["legal"][:3]
    assert refused(send(client, game, "undo")) == (422, "wrong_phase")


def test_the_bots_answer_the_same_move_in_the_same_way_after_an_undo(client):
    game = new_game(client)
    first = move(client, game, first_legal(game))
    again = move(client, accepted(send(client, first, "undo")), first_legal(game))
    assert again["view"] == first["view"]


def test_a_setting_lifts_the_moon_limit_from_the_next_game(client):
    game = new_game(client)
    accepted(client.post("/api/settings", json={"moon_advice": True}))
    assert reload(client, game)["moon_limit"] and not new_game(client)["moon_limit"]


def test_the_lesson_on_shooting_lifts_the_moon_limit(learner, clock):
    progress = LessonProgress(learner_id=learner.id, slug=MOON_LESSON, updated_at=clock())
    db.session.add(progress)
    assert has_moon_limit(learner)
    progress.completed_at = clock()
    assert not has_moon_limit(learner)


def played_on(services, game):
    while game.view.is_my_turn:
        cards = services.analyst.verdict(game.view, None, game.setup.terms).cards
        game = save_change(game, decide_move(services.analyst, game, cards), services.now())
    return game


def test_a_side_game_goes_on_from_its_position_for_one_hand(learner, services):
    midway = list(states(seed=0))[4 + 40]
    start = start_shared(services, SeatedHand(midway, "S"), "casual")
    game = played_on(services, save_start(learner, start, services.now()))
    stored = find_game(learner, game.id)
    assert stored.match.hand.plays[:40] == midway.plays
    assert [made.turn for _, made in stored.hands[0].reviewed()] == [11, 12, 13]
    assert stored.finished_at and not stored.hands[0].first_tries
    with pytest.raises(Refusal, match="single round"):
        decide_next_hand(services.analyst, game, services.rng)


def test_finishing_after_the_last_point_scores_as_playing_on_but_makes_no_choice(learner, services):
    hands = (hand for seed in range(999) for hand in states(seed, choose=points_first))
    pointless = next(hand for hand in hands if len(hand.plays) == 36 and hand.all_points_taken)
    start = start_game(services, pointless, "casual", moon_limit=True)
    early, full = (save_start(learner, start, services.now()) for _ in "ab")
    save_change(early, decide_finish(services.analyst, early), services.now())
    played_on(services, full)
    finished, played = (find_game(learner, game.id).hands[0] for game in (early, full))
    assert finished.match == played.match and finished.points == pointless.taken["S"]
    made_for, made_by = stored_review(finished), stored_review(played)
    assert [move.verdict for move in made_for.moves] == [move.verdict for move in made_by.moves]
    assert (len(finished.first_tries), len(played.first_tries)) == (0, 4)
    assert finished.choices == made_for.tally.choices == len(made_for.choices) == 0
    assert played.choices == made_by.tally.choices > 0


def points_first(view):
    return (
        view.hand[:3]
        if view.is_passing
        else [max(legal_cards(view), key=PENALTY_CARDS.__contains__)]
    )
