"""The review of a typed round: how it was read, the way back to its text, a forgotten pass."""

import html
import re

from tests.api import accepted
from tests.formats.kitchen import FAMILY, PASS, SEAT, TEXT, TRICKS, led_by
from tests.formats.test_positions import PLAY
from tests.review.test_pages import ask, steps_of, text_of
from tutor.formats.share_code import unpack
from tutor.store.database import db
from tutor.store.models import Learner


def reviewed(client, text, **boxes):
    return client.post("/analyse", data={"text": text, **boxes}, follow_redirects=True)


def edited(client, review):
    page = client.get(html.unescape(re.search(r'href="([^"]*)">Edit<', review.text)[1])).text
    return html.unescape(re.search(r'id="round-text".*?>\n(.*?)</textarea>', page, re.DOTALL)[1])


def test_the_review_says_how_it_was_read_and_edit_gives_back_what_was_typed(client):
    typed = f"<b>Game 2</b>\nTotals: Gran 92, Me 61\n{PASS}{led_by(FAMILY)}"
    review = reviewed(client, typed)
    for words in ("West (Kath) on your left", "North (Gran) 92", 'not used: "<b>Game 2</b>"'):
        assert words in text_of(review)
    assert edited(client, review) == typed
    assert "Kath" not in "".join(re.findall(r'data-share="([^"]*)"', review.text))


def test_a_text_in_the_address_counts_only_for_its_own_round(client):
    other = client.post("/analyse", data={"text": f"Totals: N=92\n{TEXT}"}).location
    own = client.post("/analyse", data={"text": TEXT}).location
    review = client.get(f"{own.partition('?')[0]}?{other.partition('?')[2]}")
    assert "Totals before the round: 0 for everyone" in text_of(review)
    assert edited(client, review).endswith(TRICKS)
    assert "cut short" in text_of(client.get("/analyse?typed=1x"), 400)


def test_a_round_with_no_rules_line_is_graded_under_the_learners_house_rules(app, client):
    accepted(client.post("/api/games", json={}))
    with app.app_context():
        db.session.query(Learner).one().settings = {"rules": {"moon": "subtract"}}
        db.session.commit()
    review = reviewed(client, TEXT)
    assert unpack(review.request.path.split("/")[2]).hand.rules.moon == "subtract"
    assert "your house rules apply" in text_of(review)
    assert "A moon takes 26 off the shooter's total" in text_of(review)


def test_a_forgotten_pass_gets_a_review_and_advice_that_claim_nothing_about_it(client):
    review = reviewed(client, f"{SEAT}Passed: ?\n{TRICKS}")
    assert {step["state"]["direction"] for step in steps_of(review)} == {"not known"}
    assert not re.search("no pass|Pass: none|Direction: hold|you passed", text_of(review), re.I)
    slip = max(steps_of(review)[::2], key=lambda step: step["mark"]["cost"])
    better = slip["choices"]["options"][0]["cards"]
    shown = accepted(ask(client, slip, "compare", cards=slip["played"], better=better))
    steps = [step for branch in shown["branches"] for step in branch["line"]["steps"]]
    assert {step["state"]["direction"] for step in steps} == {"not known"}
    advice = client.get("/analyse", query_string=PLAY | {"ask": "play", "direction": "unknown"})
    assert steps_of(advice)[-1]["state"]["direction"] == "not known"


def test_playing_on_from_a_forgotten_pass_still_claims_nothing_about_it(client):
    code = reviewed(client, f"{SEAT}Passed: ?\n{TRICKS}").request.path.split("/")[2]
    replay = accepted(client.post(f"/api/deals/{code}/replay", json={"turn": 3}))
    assert accepted(client.get("/api" + replay["url"]))["table"]["direction"] == "not known"
