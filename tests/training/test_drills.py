from tests.api import move, refused
from tests.training.helpers import (
    advice_in,
    answer,
    game_at,
    make_mistake,
    next_task,
    puzzle_in,
    send_answer,
    solve,
    words_on,
)


def meet_again(client, services, game):
    position = next_task(client, "mistakes")
    assert position["task"]["kind"] == "mistake"
    return answer(client, position, advice_in(services, game).best.cards)


def test_a_mistake_is_due_next_morning_though_its_round_was_never_finished(client, services, clock):
    game, verdict = make_mistake(client, services)
    assert not next_task(client)["task"]["for_drill"]
    assert f"Tomorrow {verdict.concept_name}" in words_on(client, "/train")
    clock.advance(hours=11)
    position = next_task(client)
    assert position["task"]["kind"] == "mistake"
    assert position["table"]["hand"] == game["view"]["hand"]
    assert verdict.concept_name not in str(position)


def test_the_same_move_gets_the_verdict_that_it_got_in_the_game(client, services):
    _, verdict = make_mistake(client, services)
    outcome = answer(client, next_task(client, "mistakes"), verdict.cards)
    assert not outcome["solved"]
    assert outcome["verdict"] == outcome["trap"] == verdict.to_json()


def test_later_visits_bring_the_idea_in_new_positions_at_growing_intervals(client, services, clock):
    game, verdict = make_mistake(client, services)
    clock.advance(days=1)
    assert meet_again(client, services, game)["solved"]
    seen, waits = set(), []
    for _ in range(3):
        waits.append(0)
        while not (position := next_task(client, "mistakes"))["task"]:
            clock.advance(days=1)
            waits[-1] += 1
        assert puzzle_in(position).concept == verdict.concept
        seen.add(position["task"]["id"])
        assert solve(client, services, position)["solved"]
    assert len(seen) == 3
    assert 1 <= waits[0] < waits[1] < waits[2]


def test_a_miss_brings_the_idea_back_tomorrow_whatever_the_second_try(client, services, clock):
    game, verdict = make_mistake(client, services)
    clock.advance(days=1)
    position = next_task(client)
    assert answer(client, position, verdict.cards)["comes_back"] == "tomorrow"
    second = answer(client, position, advice_in(services, game).best.cards)
    assert (second["solved"], second["comes_back"]) == (True, "tomorrow")


def test_early_practice_does_not_put_off_the_next_visit(client, services):
    game, _ = make_mistake(client, services)
    assert meet_again(client, services, game)["comes_back"] == "tomorrow"
    assert next_task(client, "mistakes") == {"task": None}


def test_the_same_mistake_in_a_new_game_leaves_the_drill_due(client, services, clock):
    game, _ = make_mistake(client, services)
    meet_again(client, services, game)
    clock.advance(days=1)
    make_mistake(client, services)
    assert next_task(client)["task"]["kind"] == "mistake"


def test_a_mistake_that_the_coach_stopped_comes_back_too(client, services):
    game, verdict = game_at(client, services)
    assert move(client, game, verdict.cards, guard=True)["held"]
    assert next_task(client, "mistakes")["task"]["kind"] == "mistake"


def test_a_mistake_that_no_concept_explains_is_never_drilled(client, services, clock):
    # Such a mistake is rare, so the search starts near one.
    make_mistake(
        client, services, first_seed=110, wanted=lambda v: v.is_mistake and not v.explained
    )
    clock.advance(days=2)
    assert next_task(client, "mistakes") == {"task": None}
    assert "None to name yet" in words_on(client, "/progress")


def test_an_inaccuracy_is_not_drilled(client, services):
    make_mistake(client, services, wanted=lambda v: v.grade == "inaccuracy" and v.explained)
    assert next_task(client, "mistakes") == {"task": None}


def test_another_learner_cannot_reach_the_position(client, new_client, services):
    _, verdict = make_mistake(client, services)
    position, stranger = next_task(client, "mistakes"), new_client()
    assert next_task(stranger, "mistakes") == {"task": None}
    assert refused(send_answer(stranger, position, verdict.cards)) == (404, "unknown_task")
