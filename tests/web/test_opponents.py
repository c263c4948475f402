"""Advice is for the players at the table, wherever a position travels."""

import html
import json
import re

import pytest

from tests.api import accepted, hint, move, new_game, reload, review
from tests.review.hands import COACH, SAMPLE
from tests.review.test_pages import PASS, PLAY, ask, steps_of, text_of
from tests.storage.helpers import export, file_of, lines_of, load
from tests.training.helpers import answer, make_mistake, next_task
from tutor.course.catalogue import site_course
from tutor.formats.hand_text import parse_hand
from tutor.formats.share_code import pack, unpack
from tutor.game.levels import Terms
from tutor.game.seated import at_turn
from tutor.game.view_parsing import parse_view
from tutor.store.storage import Storage

SAID = {
    "beginner": "a table of beginners",
    "casual": "a table of casual players",
    "strong": "the others are good players",
}
CHOICES = "Use beginner, casual, strong or expert."


def coachs_verdict(question, cards):
    """From a coach that shares nothing with the site."""
    terms = Terms(question["moon_limit"], question["opponents"])
    verdict = COACH.advise_on(parse_view(question["view"]), terms).verdict(tuple(cards))
    return json.loads(json.dumps(verdict.to_json()))


def note_on_a_hint(client, game):
    accepted(client.post("/api/settings", json={"voice": "full"}))
    return json.dumps(hint(client, game))


def says_the_same(option, verdict):
    told = option["told"]["more"] or option["told"]
    said = (option["cards"], option["mark"]["cost"], option["chances"], told["text"])
    return said == (verdict["cards"], verdict["loss"], verdict["chances"], verdict["reason"])


def chosen_in(page, form):
    box = re.search(rf'id="{form}-opponents".*?</select>', page.text, re.DOTALL)[0]
    return re.findall(r'value="(\w+)" selected', box)


@pytest.mark.parametrize(
    ("level", "opponents"),
    [("beginner", "beginner"), ("casual", "casual"), ("strong", "strong"), ("expert", "strong")],
)
def test_a_game_is_advised_for_its_level_and_says_so(client, level, opponents):
    game = new_game(client, level=level)
    assert game["opponents"] == opponents and SAID[opponents] in note_on_a_hint(client, game)
    advice = hint(client, game)["options"][0]
    assert advice == coachs_verdict(game, advice["cards"])


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_hint_feedback_review_link_and_text_give_one_verdict(client, new_client, level):
    game, told = new_game(client, level=level), []
    while game["legal"]:
        told.append(hint(client, game)["options"][-1])
        game = move(client, game, told[-1]["cards"])
        assert game["verdict"] == told[-1]
    assert [made["verdict"] for made in review(client, game)] == told
    assert {verdict["opponents"] for verdict in told} == {level}

    page, friend = client.get(game["review_url"]), new_client()
    link = re.findall(r'data-share="([^"]*)"', page.text)[-1]
    text = friend.get(f"{link}/hand.txt").text
    pasted = friend.post("/analyse", data={"text": text}, follow_redirects=True)
    for other in (page, friend.get(f"{link}/review"), pasted):
        assert SAID[level] in text_of(other)
        said = [step["told"] for step in steps_of(other)[::2]]
        assert [each["grade"] for each in said] == [verdict["grade"] for verdict in told]
        assert told[0]["reason"] in json.dumps(said[0], ensure_ascii=False)


@pytest.mark.parametrize(
    ("opponents", "level"), [("casual", "casual"), ("beginner", "beginner"), ("strong", "expert")]
)
def test_a_shared_position_is_played_on_against_the_weaker_players_it_names(
    client, opponents, level
):
    accepted(client.post("/api/settings", json={"level": "expert"}))
    code = pack(at_turn(parse_hand(SAMPLE, Terms(opponents=opponents)), 9))
    page = client.get(f"/deals/{code}")
    assert SAID[opponents] in text_of(page)
    game = reload(client, accepted(client.post(f"/api/deals/{code}/replay", json={"turn": 0})))
    assert game["level"] == level
    advice = steps_of(page)[-1]["choices"]["options"][0]
    assert says_the_same(advice, hint(client, game)["options"][0])


def test_lessons_practice_rounds_and_puzzles_assume_good_players_and_say_so(client):
    lessons = site_course().lessons.values()
    by_rules = next(each for each in lessons if each.practice and not each.assumes_good_players)
    assert "are good players" not in text_of(client.get(f"/lessons/{by_rules.slug}"))
    assert "are good players" in text_of(client.get("/lessons/passing-high-spades"))
    for slug in (by_rules.slug, "passing-high-spades"):
        game = reload(client, accepted(client.post(f"/api/lessons/{slug}/practice")))
        assert SAID["strong"] in note_on_a_hint(client, game)
        assert hint(client, game)["options"][0]["opponents"] == "strong"
    puzzle = next_task(client, "puzzles")
    assert "The others are good players." in puzzle["text"]
    assert answer(client, puzzle, None)["verdict"]["opponents"] == "strong"


def test_a_drill_and_its_game_keep_their_opponents_through_an_export(
    client, services, make_app, tmp_path
):
    game, verdict = make_mistake(client, services)
    file, other = export(client), make_app(Storage.in_folder(tmp_path / "other")).test_client()
    damaged = lines_of(file)
    next(line for line in damaged if "waiting" in line)["view"]["opponents"] = "wizards"
    assert CHOICES in text_of(load(other, file_of(damaged)), 400)

    assert load(other, file).status_code == 303
    assert reload(other, game) == reload(client, game)
    for learner in (client, other):
        drill = next_task(learner, "mistakes")
        assert "The others are beginners." in drill["text"]
        told = answer(learner, drill, verdict.cards)["verdict"]
        assert (told, told["opponents"]) == (verdict.to_json(), "beginner")


@pytest.mark.parametrize("boxes", [PASS, PLAY], ids=["pass", "play"])
@pytest.mark.parametrize(("choice", "opponents"), [("beginner", "beginner"), ("", "strong")])
def test_a_typed_position_is_advised_for_the_players_chosen(client, boxes, choice, opponents):
    page = client.get("/analyse", query_string=boxes | {"opponents": choice})
    assert SAID[opponents] in text_of(page)
    assert chosen_in(page, boxes["ask"]) == [choice] * bool(choice)
    step = steps_of(page)[-1]
    seated, advice = unpack(step["code"]), step["choices"]["options"][0]
    assert seated.terms.opponents == opponents
    assert accepted(ask(client, step, "choices")) == step["choices"]
    question = {"view": seated.hand.view("S").to_json(), **seated.terms._asdict()}
    assert says_the_same(advice, coachs_verdict(question, advice["cards"]))


def test_a_typed_round_keeps_the_players_chosen_unless_its_text_names_others(client):
    def sent(text):
        return client.post("/analyse", data={"text": text, "opponents": "casual"})

    named = sent(SAMPLE + "Advice: against beginners")
    assert unpack(named.location.split("/")[2]).terms.opponents == "beginner"
    assert chosen_in(sent(SAMPLE.replace("7D", "8D")), "round") == ["casual"]
    page = client.get(sent(SAMPLE).location)
    assert SAID["casual"] in text_of(page)
    edit = html.unescape(re.search('href="([^"]*)">Edit', page.text)[1])
    assert chosen_in(client.get(edit), "round") == ["casual"]


def test_unknown_opponents_are_refused_with_the_choices(client):
    bad = {"opponents": "wizards"}
    assert CHOICES in text_of(client.get("/analyse", query_string=PLAY | bad), 400)
    assert CHOICES in text_of(client.post("/analyse", data={"text": SAMPLE} | bad), 400)
