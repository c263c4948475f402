"""Each kind of work, as the teacher sets it."""

import re

import pytest

from tests.api import accepted, hint, move, new_game, play_hand, refused, start_daily
from tests.classes.school import data_on, failure_on, send_answer, start, url_of
from tests.training.helpers import words_on
from tutor.course.catalogue import site_course
from tutor.course.puzzles import position_id, shipped_puzzles
from tutor.formats.share_code import pack, unpack
from tutor.game.seated import SeatedHand, at_turn


def test_random_deals_take_the_teachers_rules_level_and_passes(school):
    jack = {"rules.jack_of_diamonds": "on", "rules.moon": '"subtract"'}
    school.set("deal", count=4, direction="in_turn", level="strong", title="Cup", **jack)
    ana = school.join("Ana")
    accepted(ana.post("/api/settings", json={"level": "beginner", "moon_advice": True}))
    games = [start(ana, task) for task in school.tasks]
    assert [game["side"]["title"] for game in games] == [f"Cup {n}" for n in (1, 2, 3, 4)]
    assert [game["view"]["direction"] for game in games] == ["left", "right", "across", "hold"]
    assert len({tuple(game["view"]["hand"]) for game in games}) == 4
    for game in games:
        assert game["legal"] and game["level"] == "strong" and game["moon_limit"]
        assert game["rules"]["jack_of_diamonds"] and game["rules"]["moon"] == "subtract"


def test_a_laid_out_deal_keeps_its_cards_and_deals_the_rest(school):
    hands = [
        school.set("deal", source="laid", S="QS 2S", W=" AS  KS").position().hand for _ in range(2)
    ]
    assert hands[0].deal != hands[1].deal
    assert all({"QS", "2S"} < set(h.held("S")) and {"AS", "KS"} < set(h.held("W")) for h in hands)


def test_a_form_that_is_refused_says_why_and_keeps_what_was_typed(school):
    for kind, fields, cause in [
        ("deal", {"source": "laid", "S": "QS", "N": "QS"}, "more than once"),
        ("deal", {"source": "laid", "S": " ".join(r + "C" for r in "23456789TJQKA") + " 2D"}, "13"),
        ("deal", {"source": "laid", "S": "queen"}, "Not a card"),
        ("deal", {"source": "played"}, "Choose a round"),
        ("deal", {"source": "played", "code": "1abc"}, "cut short"),
        ("deal", {"source": "idea", "idea": "tricks"}, "Choose an idea"),
        ("deal", {"source": "idea", "idea": "ducking", "level": "expert"}, "think too long"),
        ("deal", {"count": "11"}, "from 1 to 10"),
        ("deal", {"rules.moon": "7"}, "The rule moon"),
        ("deal", {"title": "x" * 61}, "1 to 60"),
        ("lesson", {}, "at least one"),
        ("lesson", {"lesson": "gone"}, "no lesson"),
        ("puzzles", {"theme": "gone"}, "no theme"),
    ]:
        response = school.ask_to_set(kind, note="Mind the queen", **fields)
        assert cause in failure_on(response) and 'value="Mind the queen"' in response.text
    assert school.tasks == []


@pytest.mark.parametrize(("idea", "level"), [("ducking", "casual"), ("stoppers", "strong")])
def test_a_deal_found_for_an_idea_brings_that_idea_up(school, idea, level):
    task = school.set("deal", source="idea", idea=idea, level=level, coach_mode="guided")
    game, named = start(ana := school.join("Ana"), task), set()
    assert game["side"].get("joined_at", 1) == len(game["view"]["plays"]) // 4 + 1
    while game["legal"]:
        options = hint(ana, game)["options"]
        named |= {option["concept"] for option in options}
        game = move(ana, game, options[0]["cards"])
    practice = site_course().lessons[idea].practice
    assert named & set(practice.concepts) and game["side"]["goal"] == practice.goal


def test_a_deal_and_a_position_are_set_from_the_board(school):
    teacher = school.teacher
    played = play_hand(teacher, new_game(teacher))
    page = teacher.get(played["review_url"])
    assert "Set this position" in page.text and "Set this deal" in page.text
    line = data_on(page, "board-data")["line"]
    whole = unpack(line["code"]).hand
    assert "round 1" in words_on(teacher, "/classes/set/deal")
    assert school.set("deal", source="played", code=line["code"]).position().hand.deal == whole.deal

    norths = at_turn(SeatedHand(whole, "N"), 0)
    task, ana = school.set("position", code=pack(norths)), school.join("Ana")
    shown = data_on(ana.get(url_of(task)), "position")["table"]
    assert (shown["seat"], shown["hand"]) == ("S", list(whole.deal[0]))
    last_card = pack(at_turn(SeatedHand(whole, "S"), 13))
    assert "nothing to choose" in teacher.get(f"/classes/set/position?code={last_card}").text

    daily = play_hand(teacher, start_daily(teacher))
    assert "Set this" not in teacher.get(daily["review_url"]).text
    assert words_on(teacher, "/classes/set/deal").count("you scored") == 1


def test_set_puzzles_are_the_same_for_all_and_count_in_a_pupils_own_training(school):
    task, ana = school.set("puzzles", theme="duck", count=3), school.join("Ana")
    views = [(at := task.position(n)).hand.view(at.seat) for n in (1, 2, 3)]
    puzzles = [shipped_puzzles()[position_id(view)] for view in views]
    assert {puzzle.concept for puzzle in puzzles} == {"duck"} and len(set(task.codes)) == 3
    for number, view in enumerate(views, 1):
        assert data_on(ana.get(url_of(task)), "position")["table"]["hand"] == list(view.hand)
        accepted(send_answer(ana, task, puzzles[number - 1].trap, number))
    assert "Your first tries" in words_on(ana, url_of(task))
    assert re.search(r"\b3 of 35\b", words_on(ana, "/train"))
    assert refused(send_answer(ana, task, ["2C"], 4)) == (404, "not_found")
    assert len(school.set("puzzles", theme="house-rules", count=10).codes) == 3


def test_the_teacher_can_print_each_kind_of_work(school):
    school.set("deal", direction="hold", count=2)
    school.set("lesson", lesson="points")
    school.set("puzzles", theme="duck")
    for task in school.tasks:
        links = re.findall('href="(/print/.*?)"', school.teacher.get(url_of(task)).text)
        assert {school.teacher.get(link).status_code for link in links} == {200}


def test_a_set_lesson_that_has_gone_breaks_no_page(monkeypatch, school):
    task, ana = school.set("lesson", lesson=["guards", "ducking"]), school.join("Ana")
    assert [each.slug for each in school.tasks] == ["ducking", "guards"]
    assert "set already" in failure_on(school.ask_to_set("lesson", lesson="guards"))
    lessons = {slug: each for slug, each in site_course().lessons.items() if slug != "guards"}
    monkeypatch.setattr(site_course(), "lessons", lessons)
    for path in (school.url, url_of(task)):
        assert "no longer in the course" in words_on(school.teacher, path)
    assert all(task.title not in words_on(ana, path) for path in ("/", school.url))
    assert ana.get(url_of(task)).location == school.url and "Ana" in school.sheet()
