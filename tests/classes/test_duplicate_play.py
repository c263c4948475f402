"""The same cards and replies for all, one try, and nothing hidden shown before it is made."""

import json
import re

import pytest
from sqlalchemy import update

from tests.api import (
    LOW_PASSES,
    accepted,
    first_legal,
    hint,
    move,
    play_hand,
    refused,
    reload,
    send,
    start_daily,
)
from tests.classes.school import BARE_SPADES_CODE, BIG_SPADES, data_on, send_answer, start, url_of
from tests.storage.helpers import export, lines_of, row_counts
from tests.training.helpers import words_on
from tutor.coach.coach import Coach
from tutor.store.database import db
from tutor.store.models import Decision

CODE_OR_DEAL = r"1eJ[\w-]{40}|[NESW]:[2-9TJQKA.]{16}|\"seed\"|/print/deal|/deals/"
OF_THE_COACH = '"(grade|loss|reason|concept|expected|told|chances)"'


def test_the_pattern_knows_a_share_code():
    assert re.search(CODE_OR_DEAL, BARE_SPADES_CODE)


def test_pupils_who_play_alike_get_the_same_round_and_share_its_searches(school, monkeypatch):
    task, ana, ben = school.set("deal"), school.join("Ana"), school.join("Ben")
    accepted(ben.post("/api/settings", json={"level": "expert", "moon_advice": True}))
    hers = play_hand(ana, start(ana, task))
    monkeypatch.setattr(Coach, "advise_on", None)
    monkeypatch.setattr("tutor.advisor.opponents.choose_move", None)
    his = play_hand(ben, start(ben, task))
    assert hers["view"] == his["view"] and hers["id"] != his["id"]
    assert "place 1 of 2 so far, level with 1 other" in words_on(ana, url_of(task))


@pytest.mark.parametrize("mode", ["daily", "sealed", "feedback", "guided"])
def test_no_route_shows_a_hidden_card_or_anothers_result_before_the_end(school, mode):
    task = school.set("deal", coach_mode="sealed" if mode == "daily" else mode)
    ana, ben = school.join("Ana"), school.join("Ben")

    def begin(pupil):
        return start_daily(pupil) if mode == "daily" else start(pupil, task)

    hers = play_hand(ana, begin(ana))
    game = begin(ben)
    for _ in range(3):
        game = move(ben, game, first_legal(game))
    pages = ["/", "/classes", school.url, url_of(task), "/daily", "/games", "/unfinished"]
    pages += ["/progress", "/train", "/api/train/mistakes", "/api/train/today"]
    for path in [*pages, f"/games/{game['id']}", f"/api/games/{game['id']}"]:
        response = ben.get(path)
        assert response.status_code == 200, path
        assert not re.search(CODE_OR_DEAL + r"|Ana\b|in place|so far,", response.text), path
    assert not any(line.get("table") in ("games", "hands") for line in lines_of(export(ben)))
    for played, status in ((game["id"], 409), (hers["id"], 404), (task.id, None)):
        url = f"/games/{played}/hands/1"
        answers = [ben.get(path) for path in (url, f"/api{url}/review", f"/api{url}/hindsight")]
        answers += [ben.get(f"/games/{played}/summary")]
        answers += [ben.post(f"/api{url}/replay", json={"turn": 0})]
        wanted = status or (404 if mode == "daily" else 409)
        assert {answer.status_code for answer in answers} == {wanted}
    assert refused(ben.get(f"/api/board/{task.id}/read")) == (400, "bad_link")
    assert refused(send(ben, game, "undo")) == (422, "no_help") and game["undo"] == []
    assert {refused(send(ben, game, way))[1] for way in ("finish", "next")} == {"wrong_phase"}
    assert refused(send_answer(ben, task, first_legal(game))) == (404, "not_found")


def test_the_teachers_coach_mode_holds_whatever_the_pupil_sends(app, school):
    ana = school.join("Ana")
    game = start(ana, school.set_bare_spades(coach_mode="sealed"))
    game = move(ana, game, LOW_PASSES[0], guard=True)
    assert not game["held"] and not re.search(OF_THE_COACH, json.dumps(game))
    for question in ("hint", "plan", "read"):
        assert refused(ana.get(f"/api/games/{game['id']}/{question}")) == (422, "no_help")
    assert not {"first_tries", "drills"} & row_counts(app).keys()

    game = start(ana, school.set_bare_spades(coach_mode="feedback"))
    assert hint(ana, game)["options"]
    game = move(ana, game, LOW_PASSES[0], guard=True)
    assert not game["held"] and game["verdict"]["grade"] == "blunder"

    game = start(ana, school.set_bare_spades(coach_mode="guided"))
    assert [move(ana, game, low, guard=True)["held"] for low in LOW_PASSES] == [1, 1, 1, 0]


def test_leaving_and_coming_back_gives_no_second_try(app, school):
    deal, position = school.set("deal"), school.set("position", code=BARE_SPADES_CODE)
    ana = school.join("Ana")
    game = move(ana, game := start(ana, deal), first_legal(game))
    assert accepted(send_answer(ana, position, LOW_PASSES[0]))["is_first"]
    ana.post(f"{school.url}/leave")
    assert ana.post(f"{url_of(deal)}/start").status_code == 404
    school.join("New Ana", ana)
    assert start(ana, deal) == reload(ana, game) and start(ana, deal)["version"] == 2
    again = accepted(send_answer(ana, position, BIG_SPADES))
    assert again["is_right"] and not again["is_first"]
    assert school.sheet()["New Ana"]["Position 1: right at the first try"] == "0"
    play_hand(ana, game)
    assert ana.post(f"{url_of(deal)}/start").location == url_of(deal)
    assert row_counts(app)["games"] == 1


def test_a_set_position_sends_only_the_pupils_own_view(school):
    task, ana = school.set("position", code=BARE_SPADES_CODE), school.join("Ana")
    page, own = ana.get(url_of(task)).text, set(task.position().hand.held("S"))
    assert set(re.findall('"([2-9TJQKA][CDHS])"', page)) == own
    assert not re.search(f"{CODE_OR_DEAL}|{OF_THE_COACH}", page)
    assert refused(send_answer(ana, task, ["JS", "TS", "9S"])) == (422, "not_in_hand")
    assert not re.search(CODE_OR_DEAL, send_answer(ana, task, BIG_SPADES).text)


def test_neither_the_round_nor_its_replay_is_shared_while_the_task_is_open(school):
    task, ana = school.set("deal"), school.join("Ana")
    game = play_hand(ana, start(ana, task))
    url = accepted(ana.post(f"/api/games/{game['id']}/hands/1/replay", json={"turn": 12}))["url"]
    replay = play_hand(ana, accepted(ana.get("/api" + url)))
    assert replay["side"]["kind"] == "replay"
    for action, is_shared in (("close", True), ("open", False), ("delete", True)):
        school.teacher.post(f"{url_of(task)}/{action}")
        for played in (game, replay):
            page = ana.get(played["review_url"]).text
            offers = [offer in page for offer in ("data-share", "/deals/", 'id="hand-text"')]
            assert offers == [is_shared] * 3
    assert "no longer set" in ana.get(game["side"]["links"][0]["href"], follow_redirects=True).text


def test_closed_work_cannot_be_started_but_a_begun_round_can_be_finished(school):
    deal, position = school.set("deal"), school.set("position", code=BARE_SPADES_CODE)
    ana, ben = school.join("Ana"), school.join("Ben")
    game = start(ana, deal)
    for task in (deal, position):
        school.teacher.post(f"{url_of(task)}/close")
        assert "closed" in words_on(ben, url_of(task))
    assert ben.post(f"{url_of(deal)}/start").status_code == 422
    assert refused(send_answer(ben, position, BIG_SPADES)) == (422, "task_closed")
    play_hand(ana, game)
    assert school.sheet()["Ana"]["Deal 1: status"] == "done"


@pytest.mark.parametrize("end", ["close", "delete"])
def test_cards_that_are_set_again_stay_unshared_until_both_tasks_are_over(school, end):
    first, ana = school.set_bare_spades(), school.join("Ana")
    review = play_hand(ana, start(ana, first))["review_url"]
    again = school.set_bare_spades(title="Again")
    for task, is_shared in ((first, False), (again, True)):
        school.teacher.post(f"{url_of(task)}/{end}")
        assert ("Share this round" in ana.get(review).text) == is_shared


def test_the_teachers_board_does_not_tell_which_ideas_a_pupil_has_met(app, school):
    task, ana = school.set_bare_spades(), school.join("Ana")
    play_hand(ana, start(ana, task))
    with app.app_context():
        db.session.execute(update(Decision).values(excused=True))
        db.session.commit()
    page = school.teacher.get(f"{url_of(task)}/pupils/{school.pupil_id('Ana')}").text
    assert '"is_new_idea": false' in page and '"is_new_idea": true' not in page


@pytest.mark.parametrize("direction", ["left", "hold"])
def test_a_deal_opens_on_the_teachers_board_as_the_pupils_meet_it(school, direction):
    task, ana = school.set("deal", direction=direction), school.join("Ana")
    board = data_on(school.teacher.get(f"{url_of(task)}/board"), "board-data")
    shown, met = board["line"]["steps"][-1]["state"], start(ana, task)["table"]
    assert (shown["hand"], shown["tricks"]) == (met["hand"], met["tricks"])
    assert ana.get(f"{url_of(task)}/board").status_code == 404


@pytest.mark.parametrize(("more", "kind"), [({}, "shared"), ({"imagined": "1"}, "imagined")])
def test_the_board_says_when_a_set_positions_other_hands_are_imagined(school, more, kind):
    task = school.set("position", code=BARE_SPADES_CODE, **more)
    assert data_on(school.teacher.get(f"{url_of(task)}/board/1"), "board-data")["kind"] == kind
