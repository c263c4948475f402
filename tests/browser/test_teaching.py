"""A newcomer at the table, on a phone: the plain voice, a stop that asks, and the plan."""

import pytest
from playwright.sync_api import expect

from tests.api import BARE_SPADES, LOW_PASSES
from tests.browser.game_driver import EAST_LEADS, PHONE, GameDriver
from tests.browser.pressing import middle_of, press_hastily

FITS = "coach => coach.scrollHeight <= coach.clientHeight"


@pytest.fixture
def game(page):
    page.set_viewport_size(PHONE)
    page.emulate_media(reduced_motion="reduce")
    return GameDriver(page, coach_mode="guided", voice="auto")


def test_a_stop_asks_then_tells_then_says_why_and_keeps_its_place(page, game):
    game.new(deal=BARE_SPADES).open().move(*LOW_PASSES[0])
    expect(game.button("Think again")).to_be_visible()
    verdict = game.stored()["stop"]
    for _ in range(2):
        expect(game.coach).to_have_text(f"Wait. {verdict['ask']['words']} Tell me")
        assert not set(game.cards(".named[data-card]")) & set(verdict["versus"])
        assert game.coach.evaluate(FITS)
        game.open()
    press_hastily(page)
    with page.expect_response("**/answer"):
        page.mouse.dblclick(*middle_of(page.get_by_role("button", name="Tell me")))
    expect(game.coach).to_contain_text(verdict["plain"]["words"])
    expect(game.open().coach).to_contain_text(verdict["plain"]["words"])
    assert game.coach.evaluate(FITS)
    page.evaluate("stoppedClock += 1000")
    game.coach.get_by_role("button", name="Why?").press("Enter")
    expect(game.coach).to_contain_text(verdict["reason"])
    expect(game.button("Pass them anyway")).to_be_visible()


def test_a_second_miss_is_told_and_a_hint_has_no_figures(page, game):
    game.new(deal=BARE_SPADES).open().move(*LOW_PASSES[0])
    game.button("Think again").click()
    game.move(*LOW_PASSES[1])
    expect(game.button("Think again")).to_be_visible()
    expect(game.coach).to_contain_text(game.stored()["stop"]["plain"]["words"])
    game.button("Think again").click()
    best = game.stored("/hint")["options"][0]
    for words in ("Think about this.", best["plain"]["words"], "How the choices compare."):
        page.keyboard.press("h")
        expect(game.coach).to_contain_text(words)
    expect(game.coach).not_to_contain_text("+")


def test_the_plan_comes_part_by_part_by_key_or_by_touch(page, game):
    game.post("/api/settings", {"tracker": True})
    steps = game.new(**EAST_LEADS).open().stored("/plan")["steps"]
    buttons = game.root.locator(".actions .button")
    assert len(set(buttons.evaluate_all("all => all.map(button => button.offsetTop)"))) == 1
    presses = (
        lambda: page.keyboard.press("g"),
        game.button("Plan").click,
        game.coach.get_by_role("button", name="Next").click,
    )
    for step, press in zip(steps, presses, strict=True):
        press()
        expect(game.coach).to_contain_text(f"{step['title']} {step['text']}")
        assert set(game.cards(".hand .named")) == set(step["cards"]) & set(game.cards())
        assert game.coach.evaluate(FITS)
    assert game.my_cards_played() == []
