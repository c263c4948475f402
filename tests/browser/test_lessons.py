"""The course in Chromium."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.table_driver import TableDriver
from tutor.advisor.budget import STANDARD
from tutor.course.catalogue import site_course
from tutor.course.lesson import UNITS
from tutor.course.lines import after_card, cards_towards_goal, is_finished
from tutor.course.links import lesson_url
from tutor.course.questions import answer_name
from tutor.lab.browser import post

COURSE = site_course()
# Clicks from inside the page, which is several times quicker over 160 exercises. Escape skips the
# pauses between cards. Gives the coach's last words.
SOLVE = """async ({prompt, answer, moves}) => {
    const find = (selector) => document.querySelector(`#table ${selector}`);
    const buttons = () => [...document.querySelectorAll("#table .actions .button")];
    const button = (label) => buttons().find((each) => each.textContent === label);
    const until = async (test) => {
        for (const end = Date.now() + 60000; !test(); await new Promise(go => setTimeout(go, 10))) {
            if (Date.now() > end) throw new Error(`${prompt} ${find(".coach").textContent}`);
            find(".confirm.accept")?.click();
            dispatchEvent(new KeyboardEvent("keydown", {key: "Escape"}));
        }
    };
    await until(() => find(".prompt")?.textContent === prompt && !button("Next"));
    if (answer) button(answer).click();
    for (const cards of moves) {
        await until(() => document.querySelector("#table[data-state=ready]"));
        for (const card of cards) find(`.hand [data-card="${card}"]`).click();
        if (cards.length > 1) find(".confirm").click();
    }
    await until(() => button("Next") || find(".coach").textContent.includes("Not quite"));
    const words = find(".coach").textContent;
    button("Next")?.click();
    return words;
}"""


@pytest.fixture
def budget():
    return STANDARD


@pytest.fixture
def table(page):
    page.emulate_media(reduced_motion="reduce")
    return TableDriver(page)


def right_moves(exercise, services):
    if exercise.kind != "goal":
        yield exercise.accept[0] if exercise.accept else exercise.position.view.hand[:3]
        return
    hand = exercise.position.hand
    while not is_finished(exercise, hand):
        if exercise.by_rules:
            card = next(cards_towards_goal(exercise, hand))
        else:
            (card,) = services.analyst.assess(exercise.position.seen(hand)).best.cards
        yield (card,)
        hand = after_card(exercise, hand, card)


def solve(table, exercise, services):
    is_question = exercise.kind == "question"
    script = {
        "prompt": exercise.prompt,
        "answer": answer_name(exercise.answer) if is_question else None,
        "moves": [] if is_question else list(right_moves(exercise, services)),
    }
    assert "Yes!" in table.root.page.evaluate(SOLVE, script), exercise.name


@pytest.mark.parametrize("unit", UNITS)
def test_every_exercise_of_a_unit_can_be_completed(page, table, services, unit):
    lessons = COURSE.in_unit(unit)
    for lesson in lessons:
        page.goto(lesson_url(lesson))
        for exercise in lesson.exercises.values():
            solve(table, exercise, services)
        expect(page.locator(".closing")).to_be_visible()
    count = len(lessons[-1].exercises)
    expect(page.locator("#result h2")).to_have_text(f"{count} of {count} right")
    page.goto("/lessons")
    expect(page.locator(f"#{unit} .done")).to_have_count(len(lessons))


def test_placement_starts_at_the_unit_of_the_first_miss(page, table, services):
    page.goto("/placement")
    exercises = COURSE.tests["placement"].exercises.values()
    missed = next(each for each in exercises if COURSE.lessons[each.lesson].unit == "the-queen")
    for exercise in exercises:
        if exercise is missed:
            table.move(*next(iter(exercise.wrong)))
            table.wait_ready()
            expect(table.coach).to_contain_text("Not quite")
            table.button("Next").click()
        else:
            solve(table, exercise, services)
    page.locator("#start").click()
    expect(page).to_have_title(f"{COURSE.lessons['guards'].title} · Hearts Tutor")


def test_a_wrong_card_is_played_out_explained_and_tried_again_by_keyboard(page, table):
    page.goto("/lessons/points")
    table.card("KC").press("Enter")
    table.wait_ready()
    expect(table.coach).to_contain_text("East's 8♥ is yours")
    assert "KC" in table.trick()
    expect(table.button("Try again").locator("..")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("h")
    expect(table.coach).to_contain_text("Whoever wins the trick takes the heart")
    table.card("4C").press("Enter")
    table.wait_ready()
    expect(table.coach).to_contain_text("Yes!")
    page.reload()
    expect(table.prompt).to_contain_text("How many points")


def test_a_question_does_not_give_its_answer_away(page, table):
    page.goto("/lessons/tricks#step-2")
    expect(table.prompt).to_have_text("Who wins this trick?")
    assert len(table.trick()) == 4
    expect(table.root).not_to_contain_text("takes the trick")
    table.button("East").click()
    expect(table.coach).to_contain_text("one card here beats a queen")


def test_an_exercise_shows_the_history_that_it_needs_and_the_rest_on_request(page):
    page.goto("/lessons/ducking#step-2")
    beside = page.locator(".beside:not([hidden])")
    expect(beside.locator(".needed")).to_contain_text("Hearts ")
    expect(beside.locator(".trick-list")).to_be_hidden()
    beside.locator("summary").press("Enter")
    expect(beside.locator(".trick-list tbody tr:visible")).to_have_count(7)


def test_a_question_for_five_players_shows_their_cards_and_not_our_four_seats(page, table):
    page.goto("/lessons/three-or-five#step-2")
    expect(table.card("3C")).to_be_visible()
    expect(table.root.locator(".felt")).to_be_hidden()


def test_a_term_opens_in_place_and_the_way_back_is_one_click(page):
    page.goto("/lessons/ducking?back=/settings")
    page.locator("a.term[href$='#duck']").click()
    expect(page.get_by_role("dialog")).to_contain_text("cannot take the trick")
    page.keyboard.press("Escape")
    page.locator(".steps a").last.click()
    page.locator("#back").click()
    expect(page).to_have_url("/settings")


def test_a_practice_hand_states_its_goal_and_ends_with_a_result(page, table):
    page.goto("/lessons/ducking")
    page.locator(".steps a").last.click()
    page.locator("#practice").click()
    page.wait_for_url("/games/*")
    game = page.url
    expect(page.locator("main")).to_contain_text(COURSE.lessons["ducking"].practice.goal)
    page.request.post(
        "/api/settings",
        data={"coach_mode": "feedback"},
        headers={"X-CSRFToken": page.request.get("/api/session").json()["csrf_token"]},
    )
    page.reload()
    table.wait_ready()
    while table.legal():
        table.move(table.legal()[0])
        table.wait_ready()
    expect(table.coach).to_contain_text("Goal missed")
    trick = re.search(r"On trick (\d+) you played", table.coach.inner_text())[1]
    page.get_by_role("link", name=f"Review trick {trick}").click()
    expect(page.locator(".strip [aria-current]")).to_have_attribute("data-turn", trick)
    page.goto(game)
    table.button("Another hand").click()
    page.wait_for_url(lambda url: url != game)


def test_a_phone_shows_the_tricks_that_were_played_for_the_learner(page, table):
    page.set_viewport_size({"width": 360, "height": 680})
    page.goto("/lessons/blocking-a-moon")
    page.goto(post(page, "/api/lessons/blocking-a-moon/practice", {})["url"])
    table.wait_ready()
    played = 13 - len(table.cards())
    expect(table.coach).to_contain_text(f"I played the first {played} tricks for you.")
    table.coach.get_by_role("button", name="See them").click()
    expect(page.get_by_role("dialog").locator(".trick-list tbody tr")).to_have_count(played)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_course_pages_pass_axe_and_fit_a_phone(page, scheme):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": 360, "height": 740})
    for url in (
        "/lessons",
        "/lessons/safe-leads#step-2",
        "/lessons/placing-cards#step-4",
        "/glossary",
        "/rules",
        "/placement#step-11",
    ):
        page.goto(url)
        # Preloading makes axe add inline styles, which the content security policy blocks.
        assert Axe().run(page, options={"preload": False}).response["violations"] == [], url
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, url
