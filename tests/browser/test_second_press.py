"""A second press does nothing, and a quick repeat that is meant still works."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.game_driver import EAST_LEADS, EAST_SHOOTS, MIXED_DEAL, GameDriver, cards_left
from tests.browser.pressing import Held, middle_of, pause, press_hastily, requests_to
from tests.browser.table_driver import TableDriver

GAME_PAGE = re.compile(r"/games/\w+$")


@pytest.fixture(autouse=True)
def haste(page):
    page.emulate_media(reduced_motion="reduce")
    press_hastily(page)


def test_u_twice_when_stopped_thinks_again_and_undoes_nothing(page):
    game = GameDriver(page, coach_mode="guided").new()
    (card,) = game.advance_to_mistake()["cards"]
    undone = requests_to(page, "/undo")
    game.open().move(card)
    expect(game.button("Think again")).to_be_visible()
    page.keyboard.press("u")
    expect(game.root).to_have_attribute("data-state", "ready")
    page.keyboard.press("u")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert undone == []
    pause(page)
    page.keyboard.press("u")
    expect(page.get_by_role("dialog").or_(page.get_by_text("Taken back.").first)).to_be_visible()


def test_a_second_enter_does_not_dismiss_the_coachs_question(page):
    game = GameDriver(page, coach_mode="guided").new()
    (card,) = game.advance_to_mistake()["cards"]
    game.open().card(card).press("Enter")
    expect(game.root.locator(".decide.primary")).to_be_focused()
    page.keyboard.press("Enter")
    expect(game.button("Think again")).to_be_visible()
    pause(page)
    page.keyboard.press("Enter")
    expect(game.card(card)).to_be_focused()


def test_p_twice_passes_and_leaves_the_new_cards_to_be_seen(page):
    game = GameDriver(page).new(deal=MIXED_DEAL).open()
    for card in ("5C", "9C", "KC"):
        game.card(card).click()
    page.keyboard.press("p")
    expect(game.confirm).to_have_text("Take them")
    page.keyboard.press("p")
    assert len(game.cards(".arrived")) == 3


def test_a_tap_skips_the_wait_and_even_a_double_tap_plays_nothing(page):
    game = GameDriver(page, pace="slow").new(**EAST_SHOOTS).open()
    game.move("2D")
    expect(page.locator(".played[data-place=left]")).to_be_visible()
    game.card("AD").click()
    expect(game.root).to_have_attribute("data-state", "ready")
    game.card("AD").click()
    assert game.root.get_attribute("data-state") == "ready"
    assert game.my_cards_played() == ["2D"]


def test_a_double_click_on_next_round_does_not_ask_for_a_hint(page):
    game = GameDriver(page).new(**EAST_SHOOTS)
    game.advance(cards_left(0))
    game.open().button("Next round").click(position={"x": 5, "y": 5})
    expect(game.button("Hint")).to_be_enabled()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.mouse.down()
    page.mouse.up()
    expect(page.locator(":focus")).to_have_text("Hint")
    assert asked == []


def test_a_double_click_leaves_its_dialog_open(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    game.button("More").dblclick()
    expect(page.get_by_role("dialog", name="More")).to_be_visible()


@pytest.mark.parametrize(
    ("address", "name", "starts"),
    [
        ("/", "Play a guided game", "/api/games"),
        ("/play", "Start a new game", "/api/games"),
        ("/lessons/ducking", "Play a practice round", "/practice"),
    ],
)
def test_a_slow_start_makes_one_game_however_often_it_is_pressed(page, address, name, starts):
    page.goto(address)
    if "lessons" in address:
        page.locator(".steps a").last.click()
    start, sent = Held(page, f"**{starts}"), requests_to(page, starts)
    place = middle_of(page.get_by_role("button", name=name))
    page.mouse.click(*place)
    start.wait()
    pause(page)
    page.mouse.click(*place)
    page.keyboard.press("Enter")
    start.let_go()
    page.wait_for_url(GAME_PAGE)
    assert len(sent) == 1


def test_a_page_that_is_being_left_takes_no_press_and_is_live_again_after_back(page):
    page.goto("/")
    # An answer with no content leaves the browser where it is, as a slow one does.
    page.route(GAME_PAGE, lambda route: route.fulfill(status=204), times=1)
    start, sent = page.get_by_role("button", name="Play a "), requests_to(page, "/api/games")
    with page.expect_response(lambda response: response.status == 204):
        start.click()
    pause(page)
    start.click()
    with page.expect_navigation():
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert len(sent) == 1
    pause(page)
    start.click()
    page.wait_for_url(GAME_PAGE)
    page.go_back()
    pause(page)
    start.click()
    page.wait_for_url(GAME_PAGE)
    assert len(sent) == 3


def test_the_second_tap_does_nothing_on_the_next_page(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    x, y = middle_of(game.card("KC"))
    page.goto("/")
    link = page.get_by_role("link", name="Continue your game")
    link.evaluate(
        "(link, place) => Object.assign(link.style, place)",
        {"position": "fixed", "left": f"{x - 9}px", "top": f"{y - 9}px", "zIndex": "9"},
    )
    page.mouse.click(x, y)
    expect(game.root).to_have_attribute("data-state", "ready")
    page.mouse.click(x, y)
    assert game.root.get_attribute("data-state") == "ready"
    pause(page)
    with page.expect_response("**/moves"):
        page.mouse.click(x, y)
    assert game.my_cards_played() == ["KC"]


def test_a_form_is_sent_once_and_a_file_downloaded_once(page):
    page.goto("/account")
    downloads, sent = [], requests_to(page, "/account/create")
    page.on("download", lambda download: downloads.append(download))
    with page.expect_download():
        page.get_by_role("link", name="Download my progress").dblclick()
    page.locator("#create-name").fill("Robin")
    page.locator("#create-password").fill("correct horse")
    page.get_by_role("button", name="Make my account").dblclick()
    expect(page.locator("#recovery-code")).to_be_visible()
    assert (len(sent), len(downloads)) == (1, 1)


def test_of_two_answers_only_the_first_is_sent(page):
    page.goto("/lessons/tricks#step-2")
    table, answer = TableDriver(page), Held(page, "**/exercises/*")
    table.button("North").click()
    answer.wait()
    pause(page)
    table.button("East").click()
    answer.let_go()
    expect(table.coach).to_contain_text("Yes!")
    assert len(answer.routes) == 1


def test_hints_step_as_fast_as_they_are_asked_for(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    for words in ("Think about this.", "Play the", "What each choice costs."):
        game.button("Hint").click()
        expect(game.coach).to_contain_text(words)
    page.goto("/lessons/points")
    for _ in range(2):
        before = game.coach.text_content()
        page.keyboard.press("h")
        expect(game.coach).not_to_have_text(before)


def test_a_review_steps_as_fast_as_it_is_tapped_and_a_replay_starts_once(page):
    game = GameDriver(page).new(**EAST_LEADS)
    page.goto(game.advance(cards_left(0))["review_url"] + "#turn-1")
    page.get_by_role("button", name="Next", exact=True).click(click_count=4)
    expect(page.locator(".strip [aria-current]")).to_have_attribute("data-turn", "3")
    page.keyboard.type("bbbb")
    expect(page.locator(".strip [aria-current]")).to_have_attribute("data-turn", "1")
    replay = page.get_by_role("button", name="Play the same deal again")
    sent = requests_to(page, replay.get_attribute("data-start"))
    replay.dblclick()
    page.wait_for_url(GAME_PAGE)
    assert len(sent) == 1


def test_a_double_press_does_not_turn_back_what_it_turned_on(page):
    game = GameDriver(page).new()
    game.open()
    first, second = game.root.locator(".hand [data-card]").all()[-2:]
    second.dblclick()
    first.click(position={"x": 5, "y": 20})
    expect(game.root.locator(".hand .selected")).to_have_count(2)
    page.goto("/settings")
    pause(page)
    page.locator("label:has([name=sound])").dblclick()
    expect(page.locator("[name=sound]")).to_be_checked()
    page.set_viewport_size({"width": 360, "height": 640})
    page.get_by_text("Menu").dblclick()
    expect(page.locator(".site-menu")).to_have_attribute("open", "")
