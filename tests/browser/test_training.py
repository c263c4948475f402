import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.api import new_game, play_hand
from tests.browser.table_driver import TableDriver
from tests.training.helpers import advice_in, answer, game_at, make_mistake, next_task
from tutor.advisor.budget import STANDARD
from tutor.course.counting import counting_drill
from tutor.course.puzzles import shipped_puzzles


def become(page, client, live_server):
    """Gives the browser the test client's cookie."""
    cookie = client.get_cookie(client.application.config["SESSION_COOKIE_NAME"])
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": live_server}])


def fetched(page, action):
    """What the server sends to practise next, once `action` has made the page ask."""
    with page.expect_response(
        lambda r: "/api/train/" in r.url and r.request.method == "GET"
    ) as got:
        action()
    return got.value.json()


def test_a_mistake_in_a_game_comes_back_on_a_later_day(page, client, services, clock, live_server):
    game, mistake = game_at(client, services)
    client.post("/api/settings", json={"coach_mode": "feedback"})
    become(page, client, live_server)
    table, best = TableDriver(page), advice_in(services, game).best
    page.goto(f"/games/{game['id']}")
    with page.expect_response("**/moves"):
        table.move(*mistake.cards)

    page.goto("/progress")
    expect(page.locator(".habit")).to_contain_text(mistake.concept_name)
    before = page.locator(".mastery").inner_text()

    clock.advance(days=1)
    page.goto("/train")
    expect(page.locator(".today")).to_contain_text("1 idea from your own games is due")
    page.get_by_role("link", name="Today’s practice").click()
    expect(table.coach).to_contain_text("From one of your games")
    assert sorted(table.cards()) == sorted(game["view"]["hand"])
    table.move(*best.cards)
    expect(table.coach).to_contain_text(best.plain.words)
    assert len(table.trick()) == len(game["view"]["plays"]) % 4
    table.button("Your move in the game").click()
    expect(table.coach).to_contain_text(mistake.plain.words)

    page.goto("/progress")
    expect(page.locator(".mastery")).to_contain_text(mistake.concept_name)
    assert page.locator(".mastery").inner_text() != before

    clock.advance(days=10)
    later = fetched(page, lambda: page.goto("/train/today"))
    expect(table.coach).to_contain_text("in a new position")
    assert shipped_puzzles()[later["task"]["id"]].concept == mistake.concept


def test_todays_practice_by_keyboard_alone(page):
    page.goto("/train/today")
    for number in range(1, 9):
        expect(page.locator("#standing")).to_have_text(f"{number} of 8")
        if number == 3:
            page.reload()
            expect(page.locator("#standing")).to_have_text("3 of 8")
        page.keyboard.press("a")
        expect(page.locator(".prompt")).to_contain_text("The coach chooses")
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Done for today")).to_be_focused()
    expect(page.locator("main")).to_contain_text("You solved 0 of 8")
    page.reload()
    expect(page.get_by_role("heading", name="Done for today")).to_be_visible()


@pytest.mark.parametrize("budget", [STANDARD], ids=["standard"])
def test_a_wrong_move_is_tried_again_and_explained_on_request(page, services):
    position = fetched(page, lambda: page.goto("/train/puzzles?theme=queen-catcher"))
    table = TableDriver(page)
    advice = services.analyst.assess(shipped_puzzles()[position["task"]["id"]].view)
    page.keyboard.press("h")
    expect(table.coach).to_contain_text(advice.think)
    table.move(*advice.options[-1].cards)
    expect(table.coach).to_contain_text(f"Try again. {advice.options[-1].ask.words} Tell me")
    table.coach.get_by_role("button", name="Tell me").click()
    table.coach.get_by_role("button", name="Why?").click()
    expect(table.coach).to_contain_text(advice.options[-1].reason)
    table.move(*advice.best.cards)
    expect(table.prompt).to_contain_text("Solved")
    expect(page.locator("#standing")).to_contain_text("(−")


def test_a_counting_drill_plays_each_trick_and_then_asks(page):
    sent = fetched(page, lambda: page.goto("/train/counting"))
    level, seed = map(int, sent["id"].split("-"))
    table, drill = TableDriver(page), counting_drill(seed, level)
    for view in drill.views[1:]:
        table.wait_ready()
        page.keyboard.press("n")
        table.wait_ready()
        assert table.trick() == list(view.tricks[-1].cards)
    table.button("Ask me").click()
    expect(table.coach).to_contain_text(drill.question.text)
    page.locator(".actions button").nth(drill.question.choices.index(drill.question.answer)).click()
    expect(table.coach).to_contain_text("Right")
    expect(page.locator("#standing")).to_contain_text("1 of 1 right")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_fit_a_phone_and_axe_finds_nothing(page, client, services, live_server, scheme):
    make_mistake(client, services)
    play_hand(client, new_game(client))
    answer(client, next_task(client, "puzzles"), None)
    become(page, client, live_server)
    page.set_viewport_size({"width": 360, "height": 640})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    for path in ("/train", "/progress", "/train/mistakes", "/train/counting"):
        page.goto(path)
        if path.startswith("/train/"):
            TableDriver(page).wait_ready()
        # Preloading makes axe add inline styles, which the content security policy blocks.
        results = Axe().run(page, options={"preload": False})
        assert results.violations_count == 0, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
