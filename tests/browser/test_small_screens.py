"""On a phone, what must be tapped next is in view, with the words that point to it."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.game_driver import EAST_LEADS, GameDriver
from tests.browser.table_driver import TableDriver
from tests.browser.test_earlier_tricks import REVIEW_WITH_MISTAKES
from tests.review.hands import SAMPLE
from tutor.course.catalogue import site_course
from tutor.course.links import lesson_url
from tutor.formats.hand_text import parse_hand
from tutor.formats.share_code import pack
from tutor.game.seated import at_turn

pytestmark = pytest.mark.browser_context_args(reduced_motion="reduce")

COURSE = site_course()
LESSONS = COURSE.lessons | COURSE.tests
SAMPLED = LESSONS if os.environ.get("EVERY_LESSON") else ["tricks", "ducking", "placement"]
TABLE = ".prompt, .played, .hand button, .confirm, .coach, .actions .button, .result table"
# What is off the screen, or under something else, once the page has come to rest.
OUT_OF_VIEW = """async (root, selector) => {
    for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
    const isShown = part => part.checkVisibility({visibilityProperty: true}) && part.offsetWidth;
    const parts = [...root.querySelectorAll(selector)].filter(isShown);
    if (!parts.length) return [`nothing is ${selector}`];
    const isInView = part => {
        const {top, bottom, left, right} = part.getBoundingClientRect();
        const isOnScreen = Math.min(top, left, innerHeight - bottom, innerWidth - right) > -1;
        const onTop = y => document.elementFromPoint((left + right) / 2, y);
        const isClear = y => (part.closest(".board") ?? part).contains(onTop(y));
        return isOnScreen && isClear(top + 2) && isClear(bottom - 2);
    };
    return parts.filter(part => !isInView(part)).map(part => part.dataset.card ?? part.textContent);
}"""
COVERED_BY_BANNERS = """async () => {
    const {Felt} = await import("/static/js/table/felt.js");
    const felt = new Felt({});
    felt.celebrate("queen", "The queen falls!");
    felt.celebrate("hearts", "Hearts are broken.");
    const banners = [...felt.element.querySelectorAll(".moment")];
    document.querySelector(".moments").append(...banners);
    const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const box = part => part.getBoundingClientRect();
    return [...document.querySelectorAll(".backs .card, .face, .plate, .played")]
        .filter(part => banners.some(banner => meet(box(banner), box(part))))
        .map(part => `${part.closest("[data-place]").dataset.place} ${part.classList}`);
}"""


@pytest.fixture(params=[(360, 640), (390, 720), (320, 568)], ids=lambda size: str(size[0]))
def phone(request, page):
    page.set_viewport_size(dict(zip(("width", "height"), request.param, strict=True)))
    return page


def out_of_view(scope, selector=TABLE):
    return scope.evaluate(OUT_OF_VIEW, selector)


def follow_the_pointer(page):
    """Where the words and the table do not fit together, a button leads from one to the other."""
    words = page.locator(".step:visible, .story").first
    assert not words.count() or words.bounding_box()["y"] >= 0
    if page.locator(".to-table").is_visible():
        assert out_of_view(page.locator("main"), ".to-table") == []
        page.locator(".to-table").click()


def press(table, name):
    """Playwright's own click would scroll to the button."""
    table.button(name).dispatch_event("click")


@pytest.mark.parametrize("slug", SAMPLED)
def test_each_step_of_a_lesson_is_in_view_before_and_after_a_hint(phone, slug):
    lesson, table = LESSONS[slug], TableDriver(phone)
    for number, exercise in enumerate(lesson.exercises.values(), 1):
        phone.goto(f"{lesson_url(lesson)}#step-{number}")
        expect(table.prompt).to_have_text(exercise.prompt)
        follow_the_pointer(phone)
        assert out_of_view(table.root) == [], exercise.name
        if not lesson.is_test:
            press(table, "Hint")
            expect(table.coach).to_contain_text("Hint:")
            assert out_of_view(table.root) == [], exercise.name


def test_a_lessons_answers_and_next_stay_in_view_as_the_coach_speaks(phone):
    phone.goto("/lessons/tricks#step-2")
    table = TableDriver(phone)
    follow_the_pointer(phone)
    for answer, reply in (("East", "Not quite"), ("North", "Yes!")):
        press(table, answer)
        expect(table.coach).to_contain_text(reply)
        assert out_of_view(table.root) == []
    expect(table.button("Next")).to_be_visible()


def test_the_first_card_of_the_course_needs_no_tap_before_it(phone):
    phone.goto("/lessons/tricks")
    expect(TableDriver(phone).card("9D")).to_be_visible()
    assert out_of_view(phone.locator("main"), f"{TABLE}, .step p") == []


def test_a_mistake_to_try_again_is_in_view_with_its_question(phone):
    phone.goto(REVIEW_WITH_MISTAKES)
    table = TableDriver(phone)
    expect(table.coach).to_contain_text("Can you find better?")
    follow_the_pointer(phone)
    assert out_of_view(table.root) == []
    for label in ("Show the answer", "Next mistake"):
        press(table, label)
        assert out_of_view(table.root) == [], label


@pytest.mark.parametrize(
    "path",
    [
        f"/deals/{pack(parse_hand(SAMPLE))}",
        f"/deals/{pack(at_turn(parse_hand(SAMPLE), 9))}",
        "/analyse?ask=pass&direction=left&cards=2C+5C+9C+2D+JD+QD+AD+3H+TH+KH+QS+KS+AS",
    ],
    ids=["a deal", "a position", "advice"],
)
def test_a_shared_or_typed_position_opens_in_view(phone, path):
    phone.goto(path)
    assert out_of_view(TableDriver(phone).root) == []


def test_a_puzzle_and_its_answer_are_in_view(phone):
    phone.goto("/train/puzzles")
    table = TableDriver(phone)
    table.wait_ready()
    assert out_of_view(table.root) == []
    press(table, "Show the answer")
    expect(table.button("Next")).to_be_visible()
    assert out_of_view(table.root) == []


def test_a_counting_question_and_its_answers_are_in_view(phone):
    phone.goto("/train/counting")
    table = TableDriver(phone)
    onwards = table.root.locator(".actions .primary")
    while onwards.inner_text() != "Ask me":
        onwards.dispatch_event("click")
        table.wait_ready()
    press(table, "Ask me")
    expect(table.prompt).to_have_text("Choose your answer.")
    assert out_of_view(table.root) == []


def test_a_stop_and_the_end_of_a_round_are_in_view(phone):
    game = GameDriver(phone, coach_mode="guided").new()
    mistake = game.advance_to_mistake()
    game.open().move(*mistake["cards"])
    expect(game.button("Think again")).to_be_visible()
    assert out_of_view(game.root) == []
    game.post("/api/settings", {"coach_mode": "feedback"})
    game.advance(lambda game: game["can_deal"])
    expect(game.open().button("Next round")).to_be_visible()
    assert out_of_view(game.root) == []


def test_every_way_to_start_is_in_view_on_the_home_page(phone):
    phone.goto("/")
    expect(phone.locator(".starts .button")).to_have_count(2)
    assert out_of_view(phone.locator(".hero"), "h1, .starts .button") == []
    GameDriver(phone).new()
    phone.goto("/")
    expect(phone.locator(".next-step .button")).to_have_text("Continue your game")
    assert out_of_view(phone.locator("main"), "h1, .next-step .button") == []


def test_the_corner_banners_cover_no_card_and_no_score(phone):
    GameDriver(phone).new(**EAST_LEADS).open()
    assert phone.evaluate(COVERED_BY_BANNERS) == []
    phone.goto(f"/deals/{pack(at_turn(parse_hand(SAMPLE), 3))}")  # the shortest board
    TableDriver(phone).wait_ready()
    assert phone.evaluate(COVERED_BY_BANNERS) == []
