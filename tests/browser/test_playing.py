"""Whole rounds in the browser: with the mouse, by touch, and by keyboard alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.game_driver import EAST_LEADS, MIXED_DEAL, PHONE, GameDriver
from tests.browser.table_driver import TableDriver

PARTS = ".felt, .prompt-bar, .hand, .side, .actions"
BOXES = "all => all.map(part => part.getBoundingClientRect().toJSON())"
PAGE_SCROLLS = """() => {
    const page = document.documentElement;
    return page.scrollHeight > innerHeight || page.scrollWidth > innerWidth;
}"""
# The rank and the suit lie within this corner of a card.
COVERED_INDICES = """cards => cards.filter(card => {
    const {x, y, width} = card.firstElementChild.getBoundingClientRect();
    return [[0.08, 0.1], [0.27, 0.1], [0.08, 0.62], [0.27, 0.62]].some(([across, down]) =>
        !card.contains(document.elementFromPoint(x + across * width, y + down * width)));
}).map(card => card.dataset.card)"""


@pytest.mark.browser_context_args(viewport=PHONE, has_touch=True, is_mobile=True)
def test_a_round_is_played_by_touch_at_360_px_and_nothing_scrolls_or_jumps(page):
    game = GameDriver(page).new(deal=MIXED_DEAL).open()
    places = page.locator(PARTS).evaluate_all(BOXES)
    for card in ("AS", "QS", "3S", "3S", "KH"):
        game.card(card).tap()
    assert sorted(game.selected()) == ["AS", "KH", "QS"]
    game.confirm.tap()
    expect(game.prompt).to_contain_text("East passed you the")
    assert sorted(game.cards(".arrived")) == sorted(game.stored()["view"]["received"])
    game.confirm.tap()

    def tap_twice(card):
        assert page.locator(PARTS).evaluate_all(BOXES) == places
        assert not page.evaluate(PAGE_SCROLLS)
        game.card(card).tap()
        assert game.selected() == [card], "one tap only lifts a card"
        game.card(card).tap()

    game.play_out(tap_twice)
    expect(page.locator(".result")).to_contain_text("Round 1 is over.")
    assert len(game.my_cards_played()) == 13
    assert not page.evaluate(PAGE_SCROLLS)


@pytest.mark.browser_context_args(reduced_motion="reduce")
@pytest.mark.parametrize("card_size", ["normal", "large"])
def test_thirteen_cards_with_two_selected_can_all_be_read_and_tapped(page, card_size):
    game = GameDriver(page, card_size=card_size).new(deal=MIXED_DEAL).open()
    game.card("9C").click()
    game.card("QS").click()
    page.mouse.move(0, 0)
    cards = page.locator(".hand [data-card]")
    for width, height, narrowest in [
        (360, 640, 40),
        (360, 550, 40),
        (667, 340, 24),
        (768, 1024, 44),
    ]:
        page.set_viewport_size({"width": width, "height": height})
        assert cards.count() == 13
        assert cards.evaluate_all(COVERED_INDICES) == []
        assert min(box["width"] for box in cards.evaluate_all(BOXES)) >= narrowest
        assert not page.evaluate(PAGE_SCROLLS)


def test_a_round_is_played_and_reviewed_by_keyboard_alone(page):
    GameDriver(page)
    press, table = page.keyboard.press, TableDriver(page)

    def tab_to(name):
        for _ in range(30):
            if name in page.evaluate("document.activeElement.closest('a, button')?.text ?? ''"):
                return
            press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    page.goto("/")
    tab_to("Learn from the start")
    press("Tab")
    press("Enter")
    expect(table.root).to_have_attribute("data-state", "ready")
    for _ in range(3):
        press("ArrowRight")
        press("Space")
    press("Tab")
    press("Shift+Tab")
    press("Shift+Tab")
    press("Enter")
    expect(table.confirm).to_have_text("Take them")
    press("Enter")
    for _ in range(13):
        table.wait_ready()
        expect(page.locator(".hand :focus-visible:not(.dimmed)")).to_have_count(1)
        press("Enter")
    table.wait_ready()
    expect(page.locator(":focus")).to_have_text("Next round")
    tab_to("Review this round")
    press("Enter")
    expect(page).to_have_url(re.compile("/hands/1$"))


def test_a_screen_reader_hears_the_plays_in_order_and_can_ask_for_the_table(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    assert game.heard()[-2:] == ["East led the 2 of clubs.", "Follow with a club."]
    expect(game.card("QS")).to_have_accessible_name("queen of spades, cannot be played")
    for key in "yts":
        page.keyboard.press(key)
    hand, trick, score = game.heard()[-3:]
    assert hand == (
        "You hold 13 cards: 5, 9 and king of clubs; 4, 6, 10 and jack of diamonds; "
        "3, queen and ace of spades; 2, 7 and king of hearts."
    )
    assert trick == "East led the 2 of clubs."
    assert "You: 0 points this round, total 0." in score
    before = len(game.heard())
    game.move("KC")
    game.wait_ready()
    verdict, mine, west, north, taken = game.heard()[before:][:5]
    assert verdict.startswith(
        f"Your king of clubs: {game.stored()['last_move']['verdict']['headline']}"
    )
    assert mine == "You played the king of clubs."
    assert west.startswith("West played") and north.startswith("North played")
    assert taken.endswith("the trick.")


def test_the_last_trick_the_score_sheet_and_the_shortcuts_can_be_looked_up(page):
    game = GameDriver(page).new()
    stored = game.advance(lambda game: game["hand_number"] == 2 and len(game["view"]["hand"]) == 11)
    game.open()
    dialog = page.get_by_role("dialog")
    page.get_by_role("button", name="Last trick").click()
    last = [trick for trick in stored["table"]["tricks"] if trick["winner"]][-1]
    faces = dialog.locator(".bold").evaluate_all(
        "all => all.map(use => use.href.baseVal.substr(-8, 2))"
    )
    assert faces == [card for _, card in last["plays"]]
    page.keyboard.press("Escape")
    game.button("More").click()
    page.get_by_role("button", name="Score sheet").click()
    totals = [str(stored["scores"][seat]) for seat in "SWNE"]
    expect(dialog.locator("tfoot td")).to_have_text(totals)
    expect(dialog.locator("tbody th")).to_have_text(["Round 1"])
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    expect(dialog).to_contain_text("Read out the trick")
