from playwright.sync_api import expect

from tests.browser.game_driver import PHONE, SOUTH_SHOOTS, GameDriver, cards_left


def test_a_round_with_the_jack_shows_who_has_it_and_scores_it_on_top_of_a_moon(page):
    page.set_viewport_size(PHONE)
    game = GameDriver(page, coach_mode="own", tracker=True)
    game.new(**SOUTH_SHOOTS, rules={"jack_of_diamonds": True, "lead_hearts_any_time": True}).open()
    expect(game.coach).to_contain_text("Winning the J♦ takes 10 off your score.")
    expect(page.locator(".fact.hearts")).to_have_text("Hearts any time")
    expect(page.locator(".jack-badge")).to_have_count(0)
    game.advance(cards_left(1))
    game.open().play_out()
    expect(page.locator(".seat[data-seat=S] .plate")).to_contain_text("Total −10has won the J♦")
    expect(page.locator(".jack-badge")).to_have_count(1)
    expect(page.locator(".result tbody td")).to_have_text(["−10 (J♦)", "26", "26", "26"])
    expect(page.locator(".aside .scores tbody td").first).to_have_text("−10 (moon, J♦)")
    expect(page.locator(".tracker")).to_contain_text("You took the J♦ on trick")
    heard = " ".join(game.heard())
    assert "You −10 with the jack of diamonds, total −10." in heard
    assert "Hearts are broken" not in heard
