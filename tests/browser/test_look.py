"""Cards, faces, the coach's panel, the course's path and the end of a lesson, as they are drawn."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_driver import EAST_LEADS, PHONE, GameDriver
from tests.browser.test_accessibility import faults_of
from tests.browser.test_small_screens import out_of_view
from tutor.course.catalogue import site_course
from tutor.course.lesson import UNITS
from tutor.course.links import lesson_url
from tutor.game.levels import LEVELS
from tutor.store.database import db
from tutor.store.models import Learner
from tutor.study.lessons import pass_mark, save_attempt
from tutor.web.context import now

pytestmark = pytest.mark.browser_context_args(reduced_motion="reduce", viewport=PHONE)

COURSE = site_course()
*FIRST_LESSONS, FIRST_TEST = COURSE.in_unit("first-hand")
FACES_SHOWN = """faces => [...new Set(faces
    .filter(face => getComputedStyle(face).display !== "none")
    .map(face => face.getAttribute("class")))]"""
CELLS = "faces => faces.map(face => getComputedStyle(face).backgroundPosition)"
CROPPED = """cards => {
    const top = document.querySelector(".coach").getBoundingClientRect().top;
    const foot = Math.min(top, document.querySelector(".board").getBoundingClientRect().bottom);
    return cards.filter(card => card.getBoundingClientRect().bottom > foot).length;
}"""


@pytest.fixture
def answer(page, app):
    """Stores answers for the browser's learner: all right, or only the first few."""
    GameDriver(page)

    def store(*lessons, right=99):
        with app.test_request_context():
            learner = db.session.query(Learner).one()
            for lesson in lessons:
                for at, name in enumerate(lesson.exercises):
                    save_attempt(learner, lesson, name, at < right, now())

    return store


def open_the_end(page, lesson):
    page.goto("/rules")
    page.goto(f"{lesson_url(lesson)}#step-{len(lesson.steps)}")
    expect(page.locator(".closing")).to_be_visible()
    return page.locator("#finish")


def test_small_cards_have_the_big_index_and_large_ones_the_classic_face(page):
    game = GameDriver(page, card_size="large").new(**EAST_LEADS).open()
    faces = game.root.locator(".hand use")
    assert faces.evaluate_all(FACES_SHOWN) == ["bold"]
    page.set_viewport_size({"width": 1280, "height": 800})
    assert faces.evaluate_all(FACES_SHOWN) == ["classic"]


def test_each_level_has_three_faces_of_its_own_and_keeps_them_in_the_review(page):
    game, faces, cells = GameDriver(page), page.locator(".seat .face"), []
    for level in reversed(LEVELS):
        game.new(level=level, direction="left").open()
        cells += faces.evaluate_all(CELLS)
    assert len(set(cells)) == 3 * len(LEVELS)
    expect(page.locator(".plate b")).to_have_text(["West", "North", "East", "You"])
    game.advance(lambda game: game["can_deal"])
    page.goto(f"/games/{game.id}/hands/1")
    expect(faces).to_have_count(3)
    assert faces.evaluate_all(CELLS) == cells[-3:]


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (390, 720)], ids=str)
def test_the_hand_is_whole_on_a_phone(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    game = GameDriver(page).new(**EAST_LEADS)
    for path in (f"/games/{game.id}", "/lessons/tricks", "/lessons/passing", "/train/puzzles"):
        page.goto(path)
        expect(page.locator(".hand .card").first).to_be_visible()
        assert page.locator(".hand .card").evaluate_all(CROPPED) == 0, path


def test_long_words_rise_over_the_feet_of_the_cards_and_move_nothing(page):
    def say_a_lot(route):
        answer = route.fetch().json()
        answer["last_move"]["told"] = {"text": "Keep your low cards for later. " * 9}
        route.fulfill(json=answer)

    game = GameDriver(page).new(**EAST_LEADS).open()
    parts = [page.locator(part) for part in (".hand", ".actions")]
    places, height = [part.bounding_box() for part in parts], game.coach.bounding_box()["height"]
    page.route("**/moves", say_a_lot)
    game.move("5C")
    expect(game.coach).to_contain_text("Keep your low cards")
    game.wait_ready()
    assert game.coach.bounding_box()["height"] > height
    assert game.coach.evaluate("coach => coach.scrollHeight <= coach.clientHeight")
    assert [part.bounding_box() for part in parts] == places
    assert out_of_view(game.root) == []


def test_the_map_opens_with_the_next_step_in_view(page, answer):
    for done in (0, 3, len(COURSE.sequence) - 1):
        answer(*COURSE.sequence[:done])
        page.goto("/rules")
        page.goto("/lessons")
        expect(page.locator(".stop.next")).to_contain_text(COURSE.sequence[done].title)
        assert out_of_view(page.locator("main"), ".next .words") == [], done
    assert faults_of(page) == []
    page.goto("/rules")
    page.goto("/lessons#the-queen")
    expect(page.locator("#the-queen h2")).to_be_in_viewport()


def test_a_lesson_is_celebrated_only_once_every_step_is_done(page, answer):
    lesson = FIRST_LESSONS[0]
    answer(lesson, right=len(lesson.exercises) - 1)
    expect(open_the_end(page, lesson)).to_be_hidden()
    expect(page.locator("#left-to-do")).to_contain_text("1 step still to do")
    page.locator("#left-to-do a").click()
    expect(page.locator(".prompt")).to_have_text([*lesson.exercises.values()][-1].prompt)
    answer(lesson)
    expect(open_the_end(page, lesson)).to_contain_text("Lesson complete!")
    expect(page.locator("#finish")).to_contain_text(f"1 of {len(FIRST_LESSONS) + 1} done")
    expect(page.locator("#left-to-do")).to_be_hidden()
    assert out_of_view(page.locator("main"), "#finish, #following") == []


def test_a_unit_is_complete_only_with_its_lessons_done_and_its_test_passed(page, answer):
    answer(FIRST_TEST, right=pass_mark(FIRST_TEST) - 1)
    expect(open_the_end(page, FIRST_TEST)).to_be_hidden()
    page.get_by_role("button", name="Take it again").click()
    page.wait_for_url(lesson_url(FIRST_TEST))
    answer(FIRST_TEST, right=pass_mark(FIRST_TEST))
    expect(open_the_end(page, FIRST_TEST).locator("h2")).to_have_text("Test passed!")
    answer(*FIRST_LESSONS)
    expect(open_the_end(page, FIRST_LESSONS[-1]).locator("h2")).to_have_text("Unit complete!")
    assert out_of_view(page.locator("main"), "#finish, .onward .button") == []
    assert faults_of(page) == []
    answer(*COURSE.sequence)
    last = COURSE.in_unit([*UNITS][-1])[-1]
    expect(open_the_end(page, last).locator("h2")).to_have_text("Course complete!")


def test_chromium_can_add_the_site_to_a_home_screen(page):
    page.goto("/")
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == [] and "standalone" in manifest["data"]
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
