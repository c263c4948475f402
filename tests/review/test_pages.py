import html
import io
import json
import re

import pytest
from sqlalchemy import func, select

from tests.api import accepted, new_game, play_hand, refused, reload, send
from tests.review.hands import SAMPLE
from tutor.formats.hand_text import parse_hand
from tutor.formats.share_code import unpack
from tutor.store.database import db
from tutor.store.models import FirstTry, Game, Learner

THIRTEEN = "2c 5c 9c jd qd ad 3h 10h kh 2s qs ks as"


def text_of(response, status=200):
    assert response.status_code == status, response.text
    page = re.sub(r"<script.*?</script>", "", response.text, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page)).split())


def board_of(response):
    return json.loads(re.search('id="board-data">(.*?)</script>', response.text)[1])


def steps_of(response):
    return board_of(response)["line"]["steps"]


def ask(client, step, question, **query):
    return client.get(f"/api/board/{step['code']}/{question}", query_string=query)


def rows(app, table):
    with app.app_context():
        return db.session.scalar(select(func.count()).select_from(table))


@pytest.fixture
def game(client):
    return play_hand(client, new_game(client))


@pytest.fixture
def review(client, game):
    return client.get(f"/games/{game['id']}/hands/1")


def decisions_of(client, game, number=1):
    return accepted(client.get(f"/api/games/{game['id']}/hands/{number}/review"))["decisions"]


def test_the_board_gives_every_stored_verdict(client, game, review):
    for step, made in zip(steps_of(review)[::2], decisions_of(client, game), strict=True):
        told, verdict = step["told"], made["verdict"]
        assert (step["played"], step["mark"]["cost"]) == (made["cards"], verdict["loss"])
        assert told["grade"] == verdict["grade"]
        assert told["grade"] == "forced" or told["more"]["text"] == verdict["reason"]
        marks = [(each["cards"], each["mark"]["cost"]) for each in step["choices"]["options"]]
        assert marks == [(each["cards"], each["loss"]) for each in made["options"]]


def test_a_review_is_closed_to_others_and_until_the_hand_is_over(client, new_client, game):
    assert new_client().get(f"/games/{game['id']}/hands/1").status_code == 404
    assert "Nothing to look back on" in text_of(new_client().get("/games"))
    accepted(send(client, game, "next"))
    for path, status in (("hands/2", 409), ("hands/3", 404), ("summary", 409)):
        assert client.get(f"/games/{game['id']}/{path}").status_code == status
    early = client.post(f"/api/games/{game['id']}/hands/2/replay", json={"turn": 0})
    assert refused(early) == (409, "hand_not_over")
    assert re.findall(r"/hands/\d+", client.get("/games").text) == ["/hands/1"]


def test_playing_on_touches_neither_the_game_nor_progress(app, client, game):
    before = reload(client, game), decisions_of(client, game), rows(app, FirstTry)
    url = f"/api/games/{game['id']}/hands/1/replay"
    for turn in (0, 11):
        replay = reload(client, accepted(client.post(url, json={"turn": turn})))
        assert replay["view"] == before[1][turn]["view"]
        play_hand(client, replay)
        assert len(decisions_of(client, replay)) == 14 - turn
        assert "Your review" in text_of(client.get(f"/games/{replay['id']}/hands/1"))
    assert (reload(client, game), decisions_of(client, game), rows(app, FirstTry)) == before
    assert refused(client.post(url, json={"turn": 14})) == (400, "bad_request")


def verdicts_of(page):
    return [(step["told"], step.get("mark"), step.get("choices")) for step in steps_of(page)]


def test_an_exported_hand_gets_the_same_verdicts_when_pasted(client, new_client, review):
    exported = client.get(re.search(r'href="([^"]*hand.txt)"', review.text)[1]).text
    pasted = new_client().post("/analyse", data={"text": exported}, follow_redirects=True)
    assert verdicts_of(pasted) == verdicts_of(review)


def test_shared_links_need_no_cookie_and_hold_only_the_cards(app, new_client, game, review):
    (whole,) = re.findall(r'data-share="([^"]*)"', review.text)
    positions = [f"/deals/{step['code']}" for step in steps_of(review)[::2]]
    for link in (positions[0], whole, f"{whole}/review"):
        answer = new_client().get(link)
        assert answer.status_code == 200
        assert "Set-Cookie" not in answer.headers
        assert game["id"] not in answer.text
    assert not any(unpack(link.removeprefix("/deals/")).hand.is_over for link in positions)
    assert rows(app, Learner) == 1
    friend = new_client()
    replay = reload(friend, accepted(friend.post(f"/api{whole}/replay", json={"turn": 0})))
    assert tuple(replay["view"]["hand"]) == unpack(whole.removeprefix("/deals/")).hand.deal[2]
    assert "cut short" in text_of(friend.get(whole[:-40]), 400)


def test_the_summary_counts_the_verdicts_of_the_reviews(client):
    game = play_hand(client, new_game(client, rules={"target": 25}))
    while game["phase"] != "game_over":
        game = play_hand(client, accepted(send(client, game, "next")))
    numbers = range(1, game["hand_number"] + 1)
    grades = [made["verdict"]["grade"] for n in numbers for made in decisions_of(client, game, n)]
    sound, choices = sum(map(grades.count, ("best", "good"))), len(grades) - grades.count("forced")
    text = text_of(client.get(f"/games/{game['id']}/summary"))
    assert f"Accuracy: {100 * sound // choices}%" in text
    assert "The new idea that would help most" in text
    assert "What to study next" in text


def test_an_upload_is_read_in_the_encoding_it_was_saved_in(client):
    upload = (io.BytesIO(SAMPLE.replace("\n", "\r\n").encode("utf-16")), "hand.txt")
    answer = client.post("/analyse", data={"text": "", "file": upload})
    assert unpack(answer.location.split("/")[2]) == parse_hand(SAMPLE)


def test_a_faulty_hand_stays_in_the_box_as_text(client):
    typed = "\n</textarea><b>my hand</b>\n" + SAMPLE.replace("W: 3D", "E: 3D")
    answer = client.post("/analyse", data={"text": typed})
    assert "Line 15: West won trick 8" in text_of(answer, 400)
    box = re.search(r'id="round-text".*?>\n(.*?)</textarea>', answer.text, re.DOTALL)[1]
    assert html.unescape(box) == typed


@pytest.mark.parametrize("size", [65 * 1024, 200 * 1024])
def test_a_large_file_is_refused(client, size):
    answer = client.post("/analyse", data={"file": (io.BytesIO(b" " * size), "big.txt")})
    assert "over 64 KB" in text_of(answer, 413)


PASS = {"ask": "pass", "cards": THIRTEEN, "direction": "across"}
PLAY = {"ask": "play", "cards": THIRTEEN, "direction": "hold", "leader": "S"}
PLAY["tricks"] = "2c 3c ac 4c\n4d 5♦"


@pytest.mark.parametrize(("boxes", "cards"), [(PASS, 3), (PLAY, 1)])
def test_a_typed_position_gets_the_coachs_advice(client, boxes, cards):
    answer = client.get("/analyse", query_string=boxes | {"N": "-3", "rules": "moon=subtract"})
    step = steps_of(answer)[-1]
    hand, advice = unpack(step["code"]).hand, step["choices"]["options"][0]
    assert (step["state"]["scores"]["N"], hand.rules.moon) == (-3, "subtract")
    assert (len(advice["cards"]), advice["mark"]["grade"]) == (cards, "best")
    assert board_of(answer)["kind"] == "imagined"
    tried = accepted(ask(client, step, "move", cards=" ".join(advice["cards"])))["option"]
    assert tried["told"] == advice["told"]


@pytest.mark.parametrize(
    ("boxes", "box", "cause"),
    [
        (PASS | {"cards": THIRTEEN[3:]}, "cards", "should hold 13 cards here, and this is 12"),
        (PASS | {"cards": THIRTEEN + " QS"}, "cards", "The Q♠ is given twice"),
        (PASS | {"cards": "QS <b>"}, "cards", "is not a card"),
        (PASS | {"cards": "Q" * 3000}, "cards", "at most 2000"),
        (PASS | {"W": "lots"}, "W", "must be a whole number"),
        (PASS | {"rules": "moon=cheese"}, "rules", "The rule moon must be"),
        (PLAY | {"direction": "left"}, "passed", "Give the three cards that you passed"),
        (PLAY | {"tricks": "2c 3c ac 4c\n4d"}, "tricks", "It is East's turn"),
        (PLAY | {"tricks": "2c 3c ac\n4d 5d"}, "tricks", "Line 1: A trick has four cards"),
        (PLAY | {"tricks": "2c 3c ac 4c\n4d ad"}, "tricks", "The A♦ is given more than once"),
        (PLAY | {"tricks": "2c 3c ac 4c\noops"}, "tricks", "Line 2:"),
    ],
)
def test_a_faulty_position_names_its_cause_beside_its_box(client, boxes, box, cause):
    answer = client.get("/analyse", query_string=boxes)
    assert cause in text_of(answer, 400)
    assert re.findall(r'name="(\w+)"[^>]*aria-invalid', answer.text) == [box]
    assert html.escape(boxes.get(box, "")) in answer.text


def test_a_round_that_practises_the_rules_gets_no_grades(app, client, game, review):
    graded = text_of(review)
    with app.app_context():
        db.session.get(Game, game["id"]).tag = {"graded": False}
        db.session.commit()
    response = client.get(f"/games/{game['id']}/hands/1")
    text, data = text_of(response), board_of(response)
    for words in ("Luck and skill", "A cost is"):
        assert words in graded
        assert words not in text
    assert not re.search("mistake|blunder|well played|choices", text, re.IGNORECASE)
    assert re.search("You took|shot the moon", text)
    assert (data["moments"], data["hindsight"], len(steps_of(response))) == ([], None, 28)
    assert not any("mark" in step or "choices" in step for step in steps_of(response))
    assert "not graded" in client.get("/games").text
    again = client.post(f"/api/games/{game['id']}/hands/1/replay", json={"turn": 0})
    assert client.get("/api" + again.json["url"]).json["side"]["graded"] is False
