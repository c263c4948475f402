"""What the coach says and marks is true of the turn in view."""

from playwright.sync_api import expect

from tests.browser.game_driver import EAST_LEADS, GameDriver, cards_left


def test_why_not_after_hints_asks_which_card_and_plays_nothing(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    for words in ("Think about this.", "Play the"):
        game.button("Hint").click()
        expect(game.coach).to_contain_text(words)
    other = next(card for card in game.legal() if card not in game.selected())
    game.button("Why not?").dblclick()
    expect(game.coach).to_contain_text("Which card?")
    game.card(other).click()
    expect(game.coach).to_contain_text(game.stored(f"/hint?tried={other}")["verdict"]["reason"])
    assert game.my_cards_played() == []


def test_a_verdicts_ring_is_gone_by_the_next_turn(page):
    def name_the_queen(route):
        answer = route.fetch().json()
        answer["last_move"]["told"] |= {"text": "Think of her.", "cards": ["QS"], "seats": []}
        route.fulfill(json=answer)

    game = GameDriver(page, pace="slow").new(**EAST_LEADS).open()
    page.route("**/moves", name_the_queen)
    game.move("5C")
    expect(game.root.locator(".hand .named")).to_have_attribute("data-card", "QS")
    game.wait_ready()
    expect(game.coach).to_contain_text("Think of her.")
    expect(game.root.locator(".named")).to_have_count(0)


def test_a_forced_card_is_called_forced_once(page):
    game = GameDriver(page).new(**EAST_LEADS)
    (card,) = game.advance(cards_left(1))["legal"]
    game.open().button("Why not?").click()
    game.card(card).click()
    expect(game.coach.locator(".grade-forced")).to_be_visible()
    assert game.coach.text_content().count("Forced") == 1


def test_on_my_own_the_coach_no_longer_promises_to_stop_me(page):
    game = GameDriver(page, coach_mode="guided").new(**EAST_LEADS).open()
    expect(game.coach).to_contain_text("stop you")
    game.button("More").click()
    page.get_by_label("On my own").check()
    expect(game.coach).to_contain_text("You are on your own")
    expect(game.coach).not_to_contain_text("stop you")
